#!/bin/sh
# Usage: notices.sh
# Prints the licences of all that the packaged programs link when they are built for $GOOS.
set -eu
. assets/packaging/common.sh
begin
export CGO_ENABLED=1 LC_ALL=C

heading() {
	rule=------------------------------------------------------------------------------
	printf '\n\n%s\n%s\n%s\n\n' $rule "$1" $rule
}

# quote TITLE FILE
quote() {
	heading "$1"
	tr -d '\r' <"$2"
}

# licences_in FOLDER DEPTH
licences_in() {
	find "$1" -maxdepth "$2" -type f ! -name '*.go' ! -path '*/testdata/*' \
		\( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -name PATENTS -o -name 'OFL*' \)
}

# Each row is a module, its folder, a path that is built in, and how deep to look there:
# 0 for an embedded file, 1 for a package, and 2 for a cgo package, which keeps its C library one level down.
# shellcheck disable=SC2016 # the variable is the template's
go list -deps -f '{{if .Module}}{{$row := printf "%s %s|%s|%s" .Module.Path .Module.Version .Module.Dir .Dir}}
{{- $row}}|{{if .CgoFiles}}2{{else}}1{{end}}{{range .EmbedFiles}}
{{$row}}/{{.}}|0{{end}}{{end}}' . ./replay/cmd/gomoku-convert ./ai/cmd/pbrain-gomoku >"$work/used"

# A licence covers its folder and those below, so every folder up to the module's root counts.
awk -F'|' -v OFS='|' 'NF {
	if ($4 > 1) print
	if ($4 == 0) sub(/\/[^\/]*$/, "", $3)
	for (path = $3; length(path) >= length($2); sub(/\/[^\/]*$/, "", path)) print $1, $2, path, 1
}' "$work/used" | sort -u >"$work/folders"

while IFS='|' read -r module root folder depth; do
	licences_in "$folder" "$depth" | while IFS= read -r file; do
		printf '%s|%s|%s\n' "$module" "${file#"$root"/}" "$file"
	done
done <"$work/folders" | sort -u >"$work/licences"

cut -d'|' -f1 "$work/folders" | uniq | while IFS= read -r module; do
	grep -qF "$module|" "$work/licences" || fail "Found no licence file in $module"
done

fill notices.txt

go_licence=$(go env GOROOT)/LICENSE
# Some distributions move that file. The Go project's modules carry the same text.
[ -f "$go_licence" ] || go_licence=$(go list -m -f '{{.Dir}}' golang.org/x/sys)/LICENSE
quote "Go's runtime and standard library, $(go env GOVERSION)" "$go_licence"

while IFS='|' read -r module title file; do
	quote "${module% }: $title" "$file"
done <"$work/licences"

# The rest stands in source files, not in licence files.
heading "The OpenGL bindings of github.com/go-gl/gl"
sed -n '/^\/\/ Copyright/,/^$/s|^// *||p' "$(go list -f '{{.Dir}}' github.com/go-gl/gl/v2.1/gl)/package.go"

case $(go env GOOS) in
linux)
	for protocol in "$(go list -f '{{.Dir}}' github.com/go-gl/glfw/v3.4/glfw)"/glfw/deps/wayland/*.xml; do
		heading "The Wayland protocol ${protocol##*/}, in GLFW"
		sed -n '/<copyright>/,/<\/copyright>/{/copyright>/d; s/^ *//; s/&lt;/</g; s/&gt;/>/g; p;}' "$protocol"
	done
	;;
windows)
	quote "The MinGW-w64 runtime" "${MINGW_NOTICE:-/usr/share/doc/mingw-w64-common/copyright}"
	;;
esac
