#!/bin/sh
# Removes what Gomoku's install.sh installed. Games and settings stay.
set -eu

[ $# = 0 ] || { echo "This removes Gomoku from ~/.local. It takes no arguments." >&2; exit 2; }

case ${XDG_DATA_HOME:-} in
/*) data=$XDG_DATA_HOME ;;
*) data=$HOME/.local/share ;;
esac
list=$data/doc/gomoku/installed-files
[ -f "$list" ] || { echo "Gomoku is not installed for this user." >&2; exit 1; }

while IFS= read -r file; do
	rm -f "$file"
done <"$list"
rm "$list"
rmdir "${list%/*}" 2>/dev/null || true

touch -c "$data/icons/hicolor"
update-mime-database "$data/mime" >/dev/null 2>&1 || true
update-desktop-database "$data/applications" >/dev/null 2>&1 || true
echo "Gomoku is removed. Your games and settings are kept."
