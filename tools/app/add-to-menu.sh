#!/bin/sh
# Adds Slant to your applications menu. Run it again if you move this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
# A desktop entry escapes a command twice: as an argument, and as a value.
command=$(printf %s "$here/slant" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
icon=$(printf %s "$here/slant.png" | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
  grep -v -e '^#' -e '^Exec=' -e '^Icon=' "$here/slant.desktop"
  printf 'Exec=env "%s"\nIcon=%s\n' "$command" "$icon"
} >"$menu/slant.desktop"
printf 'Slant is in your menu. To take it out, delete %s\n' "$menu/slant.desktop"
