"""The sandboxes' names. The command line lists them without importing any sandbox."""

CONFINING = ("docker", "native")  # the better one first
SAFE = ("auto", *CONFINING)  # for other people's code
ALL = (*SAFE, "none")
