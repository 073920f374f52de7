"""The entry point of each process here: `python -SsP __main__.py ROLE POLICY`."""

import os
import sys


def main() -> None:
    role, policy_json = sys.argv[1:]
    standard_path = sys.path.copy()
    # After the standard library, so that nothing installed can shadow it.
    sys.path.append(os.sep.join(__file__.split(os.sep)[:-3]))
    from judge.supervisor import spawn

    first_zygote = spawn.zygote(policy_json) if role == "supervisor" else None

    import json

    from judge.supervisor.wire import Policy

    settings = json.loads(policy_json)
    sys.path += settings["roots"]
    for key, value in settings.items():
        settings[key] = tuple(value) if isinstance(value, list) else value
    policy = Policy(**settings)
    if role in ("supervisor", "unconfined supervisor"):
        from judge.supervisor import server

        server.serve(policy, first_zygote)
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
