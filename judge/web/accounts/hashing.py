"""Hashing passwords, so that a whole class can log in at once."""

import threading
from typing import Any

from django.contrib.auth.hashers import Argon2PasswordHasher
from django.http import HttpRequest, HttpResponseBase
from django.views import View

from judge.batch import available_cores

_cores = threading.Semaphore(available_cores())


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id, as OWASP's Password Storage Cheat Sheet recommends it."""

    memory_cost = 19 * 1024  # KiB
    time_cost = 2
    parallelism = 1


class HashingView(View):
    """It waits for a free core before it touches the database, so that pages go on."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method != "POST":
            return super().dispatch(request, *args, **kwargs)
        with _cores:
            return super().dispatch(request, *args, **kwargs)
