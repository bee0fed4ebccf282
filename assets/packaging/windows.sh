#!/bin/sh
# Usage: windows.sh FOLDER
# Cross-builds the Windows zip into FOLDER.
set -eu
out=${1:?usage: windows.sh FOLDER}
. assets/packaging/common.sh
begin

mingw=x86_64-w64-mingw32
export GOOS=windows GOARCH=amd64 CC=$mingw-gcc
tree=$work/gomoku-$version
mkdir "$tree"

for pixels in 16 24 32 48 64 256; do
	draw_icon $pixels "$work/$pixels.png"
done
(cd "$work" && icotool -c -o gomoku.ico 16.png 24.png 32.png 48.png 64.png -r 256.png)
fill windows/resources.rc >"$work/resources.rc"
(cd "$work" && $mingw-windres -O coff -o resources.o resources.rc)

# The linker is handed the resources, since a .syso file would have to lie in the checkout.
CGO_ENABLED=1 go build -trimpath -o "$tree/gomoku.exe" \
	-ldflags "-s -w -H windowsgui -extldflags '-static \"$work/resources.o\"'" .
build_tools "$tree" -trimpath

for file in README.txt associate.cmd unassociate.cmd; do
	fill "windows/$file" >"$tree/$file"
done
sh $here/notices.sh >"$tree/THIRD-PARTY-NOTICES.txt"
sed -i 's/$/\r/' "$tree"/*.txt "$tree"/*.cmd

archive=$work/gomoku-$version-windows-amd64.zip
(cd "$work" && zip -qrX "$archive" "${tree##*/}")
deliver "$archive" "$out"
