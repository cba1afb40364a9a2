#!/bin/sh
# Makes .venv with the Python that .python-version names, after installing Qt's system libraries.
set -eu
cd "$(dirname "$0")/.."
wanted=$(cat .python-version)

is_wanted() {
    [ "$("$1" -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null)" = "$wanted" ]
}

for python in .venv/bin/python "python$wanted" python3 python; do
    if is_wanted "$python"; then
        sh packaging/qt-libraries.sh "$@"
        [ "$python" = .venv/bin/python ] || "$python" -m venv --clear .venv
        exit 0
    fi
done
echo "alapp needs Python $wanted, which was not found. Install it from python.org, then run this again." >&2
exit 1
