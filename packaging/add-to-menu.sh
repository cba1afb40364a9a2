#!/bin/sh
# Adds this copy of alapp to your applications menu. It needs no administrator rights.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
# A desktop entry escapes these characters once for the command line and once more for the file.
quoted=$(printf '%s' "$here" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')

mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/alapp.desktop"
    printf 'Exec="%s/alapp" %%f\nIcon=%s/alapp.svg\n' "$quoted" "$here"
} >"$menu/alapp.desktop"
echo "alapp is now in your applications menu."
