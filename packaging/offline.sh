#!/bin/sh
# Runs a command under Xvfb, and fails if it or any child so much as opens an internet socket.
# Usage: offline.sh COMMAND [ARGUMENT...]      Needs strace, xvfb and xauth.
set -eu
trace=$(mktemp)
trap 'rm -f "$trace"' EXIT

QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1366x768x24" \
    strace --follow-forks --seccomp-bpf --trace=socket,connect --output="$trace" "$@"

if grep AF_INET "$trace"; then
    echo "FAILED: the calls above use the network." >&2
    exit 1
fi
if ! grep -q X11-unix "$trace"; then
    echo "FAILED: the trace lacks even the connection to the screen, so it proves nothing." >&2
    exit 1
fi
echo "No network connection was attempted."
