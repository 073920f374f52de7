"""The memory that a problem may allow. A container starts before any problem has been read."""

MIN_MB, DEFAULT_MB, MAX_MB = 64, 512, 1024
