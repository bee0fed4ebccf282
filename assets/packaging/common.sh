# shellcheck shell=sh
# What the packaging scripts share. They run from the project's root.

here=assets/packaging

fail() {
	echo "$*" >&2
	exit 1
}

# field KEY prints a string of FyneApp.toml, or a list of strings joined by semicolons.
field() {
	value=$(sed -n "s/^ *$1 *= *//p" FyneApp.toml | sed 's/", *"/;/g; s/[]["]//g' | tr -d '\r')
	[ -n "$value" ] || fail "FyneApp.toml has no $1"
	echo "$value"
}

# begin reads the release's facts, and makes a folder $work that lasts as long as the script.
begin() {
	id=$(field ID)
	version=$(field Version)
	name=$(field Name)
	generic_name=$(field GenericName)
	comment=$(field Comment)
	categories=$(field Categories)
	keywords=$(field Keywords)
	mime_type=$(field MimeTypes)
	[ "$version" = "$(cat assets/version.txt)" ] || fail "The version has changed: run go generate ./assets"
	released=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
	work=$(mktemp -d)
	trap 'rm -rf "$work"' EXIT
	trap 'exit 1' HUP INT TERM
	umask 022
}

# fill TEMPLATE prints a file of this folder with its @NAMES@ replaced.
fill() {
	sed -e "s|@ID@|$id|g" -e "s|@VERSION@|$version|g" -e "s|@VERSION_COMMAS@|$(echo "$version" | tr . ,)|g" \
		-e "s|@DATE@|$(date -u -d "@$released" +%F)|g" -e "s|@NAME@|$name|g" \
		-e "s|@GENERIC_NAME@|$generic_name|g" -e "s|@COMMENT@|$comment|g" \
		-e "s|@CATEGORIES@|$categories|g" -e "s|@KEYWORDS@|$keywords|g" \
		-e "s|@MIME_TYPE@|$mime_type|g" "$here/$1"
}

# build_tools FOLDER [FLAG...] builds the two console programs, which then need no library.
build_tools() {
	folder=$1
	shift
	CGO_ENABLED=0 go build "$@" -ldflags '-s -w' -o "$folder/" ./replay/cmd/gomoku-convert ./ai/cmd/pbrain-gomoku
}

# draw_icon PIXELS FILE
draw_icon() {
	mkdir -p "$(dirname "$2")"
	rsvg-convert -w "$1" -h "$1" -o "$2" assets/icon.svg
}

# deliver FILE FOLDER moves a finished package into place, so that a failed run leaves no half of one.
deliver() {
	mkdir -p "$2"
	mv "$1" "$2/"
	echo "Wrote $2/${1##*/}"
}
