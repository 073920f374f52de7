"""Django's settings, apart from those that `startup` derives from the operator's options."""

from pathlib import Path

from judge.web.options import Options

JUDGE = Options()

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "judge.web",
]
MIDDLEWARE = [
    "judge.web.security.content_security_policy",
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "judge.web.errors.BrokenProblemMiddleware",
]
ROOT_URLCONF = "judge.web.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.static", "judge.web.filters"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "judge.web.accounts.views.sign_up_context",
                "judge.web.access.access_context",
            ],
        },
    }
]
STATIC_URL = "/static/"
STATIC_ROOT = Path(__file__).parent / "static"

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"  # pages show each reader's own time
USE_I18N = False

LOGIN_URL = "log-in"
LOGIN_REDIRECT_URL = "catalogue"
# The second reads the passwords of release 0.1.0, each of which is hashed anew at its next log-in.
PASSWORD_HASHERS = [
    "judge.web.accounts.hashing.Argon2Hasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
PASSWORD_RESET_TIMEOUT = 30 * 24 * 3600  # of an invitation
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
# Cookies ignore the port, so Django's own names would clash with other sites on this host.
SESSION_COOKIE_NAME = "judge_session"
CSRF_COOKIE_NAME = "judge_csrf"
CSRF_FAILURE_VIEW = "judge.web.errors.stale_form"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
DATA_UPLOAD_MAX_MEMORY_SIZE = 1 << 20

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # the page says what to do
        "waitress.queue": {"level": "ERROR"},
    },
}
