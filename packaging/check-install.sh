#!/bin/sh
# Installs alapp from a wheel and from this repository's last commit, and self-tests each from outside the
# checkout, with no network connection allowed. Needs git, .venv, and what offline.sh needs.
set -eu
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export ALAPP_HOME="$scratch/home"
unset PYTHONPATH

"$checkout/.venv/bin/python" -m venv environment
environment/bin/pip wheel --quiet --no-deps --wheel-dir wheel "$checkout"
for source in "$scratch"/wheel/alapp-*.whl "git+file://$checkout"; do
    echo "Installing $source"
    environment/bin/pip install --quiet --no-compile "$source"
    sh "$checkout/packaging/offline.sh" environment/bin/alapp selftest
    environment/bin/pip uninstall --quiet --yes alapp
done
