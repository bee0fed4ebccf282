#!/bin/sh
# Usage: linux.sh FOLDER
# Writes the Debian package and the archive for one user into FOLDER. Both hold the same tree.
set -eu
out=${1:?usage: linux.sh FOLDER}
. assets/packaging/common.sh
begin

architecture=$(dpkg --print-architecture)
tree=$work/gomoku-$version
share=$tree/share
mkdir -p "$tree/bin" "$share/applications" "$share/metainfo" "$share/mime/packages" "$share/man/man6" \
	"$share/doc/gomoku" "$share/icons/hicolor/scalable/apps"

go build -ldflags '-s -w' -o "$tree/bin/gomoku" .
build_tools "$tree/bin"

# Wayland finds a window's icon by the desktop entry's name, and X11 by its StartupWMClass.
fill linux/entry.desktop >"$share/applications/$id.desktop"
fill linux/metainfo.xml >"$share/metainfo/$id.metainfo.xml"
fill linux/mime.xml >"$share/mime/packages/$id.xml"
for program in gomoku gomoku-convert pbrain-gomoku; do
	fill "linux/$program.6" >"$share/man/man6/$program.6"
done
gzip -9n "$share"/man/man6/*
for pixels in 16 24 32 48 64 128 256 512; do
	draw_icon $pixels "$share/icons/hicolor/${pixels}x$pixels/apps/$id.png"
done
install -m 644 assets/icon.svg "$share/icons/hicolor/scalable/apps/$id.svg"
sh $here/notices.sh >"$share/doc/gomoku/THIRD-PARTY-NOTICES.txt"

. assets/packaging/deb.sh
write_deb "$tree" "$work/gomoku_${version}_$architecture.deb"
deliver "$work/gomoku_${version}_$architecture.deb" "$out"

install -m 755 $here/linux/install.sh $here/linux/uninstall.sh "$tree/"
fill linux/README.txt >"$tree/README.txt"
archive=$work/gomoku-$version-linux-$architecture.tar.xz
tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$released" -cJf "$archive" "${tree##*/}"
deliver "$archive" "$out"
