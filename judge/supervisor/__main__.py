"""The entry point of each process here: `python -SsP __main__.py ROLE POLICY`."""

import json
import os
import sys


def main() -> None:
    role, settings = sys.argv[1], json.loads(sys.argv[2])
    standard_path = sys.path.copy()
    # After the standard library, so that nothing installed can shadow it.
    sys.path += [os.sep.join(__file__.split(os.sep)[:-3]), *settings["roots"]]

    from judge.supervisor.wire import Policy

    for key, value in settings.items():
        settings[key] = tuple(value) if isinstance(value, list) else value
    policy = Policy(**settings)
    if role == "supervisor":
        from judge.supervisor import server

        server.serve(policy)
    elif role == "zygote":
        from judge.supervisor import zygote

        zygote.serve(policy, standard_path)
    else:
        from judge.supervisor import child

        child.serve_unconfined(policy, standard_path)


if __name__ == "__main__":
    try:
        main()
    except Exception as error:
        # The host shows the last line of standard error as the cause.
        sys.exit(f"{type(error).__name__}: {error}")
