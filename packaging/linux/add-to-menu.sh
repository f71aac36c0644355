#!/bin/sh
# Puts Keeper's Screen in your applications menu and has it open .keeper files.
# Run it again if you move this folder.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps" "$data/mime/packages"
cp "$here/keeperscreen.svg" "$data/icons/hicolor/scalable/apps/"
cp "$here/keeperscreen.xml" "$data/mime/packages/"

# A desktop entry escapes twice: once as a quoted argument, and once as a string.
program=$(printf '%s' "$here/keeperscreen" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g')
{
    grep -v '^Exec=' "$here/keeperscreen.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} >"$data/applications/keeperscreen.desktop"

if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "Keeper's Screen is in your applications menu."
