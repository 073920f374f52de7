#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
umask 022  # students' code runs as nobody, and must be able to read Python and NumPy
export DEBIAN_FRONTEND=noninteractive

apt-get update
apt-get install -y --no-install-recommends ca-certificates libseccomp2 python3 python3-venv
python=/usr/bin/python3
if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    # Ubuntu 22.04. Its python3 stays as it is, because Gradescope's own scripts use it.
    apt-get install -y --no-install-recommends python3.11 python3.11-venv
    python=/usr/bin/python3.11
fi

cd /autograder/source
"$python" -m venv /opt/mljudge
/opt/mljudge/bin/python -m pip install --no-cache-dir -r requirements.txt
/opt/mljudge/bin/python -m compileall -q judge
# Fail now, and not at the first submission, if anything is missing.
/opt/mljudge/bin/python -c 'import judge.classroom.gradescope.autograder, judge.supervisor.syscalls'
