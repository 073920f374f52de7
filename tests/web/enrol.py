"""Make accounts, and print a session key for each: python -m tests.web.enrol DATA NAME...

Names that start with "teacher" become instructors.
"""

import sys
from pathlib import Path

from judge.web.options import Options
from judge.web.startup import open_site
from tests.web.running import PASSWORD


def main(data, *names):
    open_site(Options(data=Path(data)))
    from django.contrib import auth
    from django.contrib.auth.hashers import PBKDF2PasswordHasher
    from django.contrib.auth.models import User
    from django.contrib.sessions.backends.db import SessionStore
    from django.db import transaction

    quick_hash = PBKDF2PasswordHasher().encode(PASSWORD, "salt", iterations=1)
    with transaction.atomic():
        for name in names:
            is_staff = name.startswith("teacher")
            user = User.objects.create(username=name, password=quick_hash, is_staff=is_staff)
            session = SessionStore()
            session[auth.SESSION_KEY] = str(user.pk)
            session[auth.BACKEND_SESSION_KEY] = "django.contrib.auth.backends.ModelBackend"
            session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
            session.create()
            print(session.session_key)


if __name__ == "__main__":
    main(*sys.argv[1:])
