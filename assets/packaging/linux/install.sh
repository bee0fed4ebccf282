#!/bin/sh
# Installs Gomoku for the current user. It needs no root.
set -eu

[ $# = 0 ] || { echo "Usage: install.sh (it takes no arguments, and installs under ~/.local)" >&2; exit 2; }

bin=$HOME/.local/bin
case ${XDG_DATA_HOME:-} in
/*) data=$XDG_DATA_HOME ;;
*) data=$HOME/.local/share ;;
esac
list=$data/doc/gomoku/installed-files
CDPATH='' cd -- "$(dirname -- "$0")"

# place FILE TARGET MODE copies a file, and notes it for uninstall.sh.
place() {
	printf '%s\n' "$2" >>"$list"
	mkdir -p "${2%/*}"
	# A running program cannot be overwritten, but it can be replaced.
	rm -f "$2"
	cp "$1" "$2"
	chmod "$3" "$2"
}

# The menu may not have ~/.local/bin on its PATH, so the entry gets the whole path, in the entry's own quoting.
launcher() {
	# A desktop looks for the program before it turns %% back into %.
	case $bin in *%*) printf 'env ' ;; esac
	printf '"%s"' "$(printf '%s\n' "$bin/gomoku" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')"
}

[ ! -f "$list" ] || sh ./uninstall.sh >/dev/null
mkdir -p "${list%/*}"
place uninstall.sh "$bin/gomoku-uninstall" 755
for program in bin/*; do
	place "$program" "$bin/${program#bin/}" 755
done
find share -type f | while IFS= read -r file; do
	place "$file" "$data/${file#share/}" 644
done
for entry in share/applications/*.desktop; do
	{
		grep -v '^Exec=' "$entry"
		printf 'Exec=%s %%u\n' "$(launcher)"
	} >"$data/${entry#share/}"
done

touch "$data/icons/hicolor"
update-mime-database "$data/mime" >/dev/null 2>&1 ||
	echo "A double-click will not open games: update-mime-database (shared-mime-info) is missing or failed." >&2
update-desktop-database "$data/applications" >/dev/null 2>&1 ||
	echo "A double-click may not open games: update-desktop-database (desktop-file-utils) is missing or failed." >&2

if ! trouble=$("$bin/gomoku" -version 2>&1); then
	printf 'Gomoku is installed, but cannot start until this is mended:\n  %s\n' "$trouble" >&2
	exit 1
fi
printf 'Gomoku is installed. Start it from the applications menu, or run %s\n' "$bin/gomoku"
printf 'To remove it, run %s\n' "$bin/gomoku-uninstall"
