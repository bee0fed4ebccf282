#!/bin/sh
# Usage: deb.sh FOLDER
# Builds the programs and writes a Debian package into FOLDER. Run it from the project's root.
set -eu

out=${1:?usage: deb.sh FOLDER}

# field KEY prints a string of FyneApp.toml, or a list of strings joined by semicolons.
field() {
	value=$(sed -n "s/^ *$1 *= *//p" FyneApp.toml | sed 's/", *"/;/g; s/[]["]//g' | tr -d '\r')
	[ -n "$value" ] || { echo "FyneApp.toml has no $1" >&2; exit 1; }
	echo "$value"
}
id=$(field ID)
name=$(field Name)
version=$(field Version)
generic_name=$(field GenericName)
comment=$(field Comment)
categories=$(field Categories)
keywords=$(field Keywords)
mime_type=$(field MimeTypes)
architecture=$(dpkg --print-architecture)

mkdir -p "$out"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
# The layout in which dpkg-shlibdeps expects to run.
root=$work/debian/gomoku
share=$root/usr/share
mkdir -p "$root/DEBIAN" "$root/usr/bin" "$share/applications"
: >"$work/debian/control"

go build -ldflags '-s -w' -o "$root/usr/bin/gomoku" .
CGO_ENABLED=0 go build -ldflags '-s -w' -o "$root/usr/bin/gomoku-convert" ./replay/cmd/gomoku-convert
CGO_ENABLED=0 go build -ldflags "-s -w -X main.version=$version" -o "$root/usr/bin/pbrain-gomoku" ./ai/cmd/pbrain-gomoku

install -D assets/icon.png "$share/icons/hicolor/256x256/apps/$id.png"
install -D assets/icon.svg "$share/icons/hicolor/scalable/apps/$id.svg"
install -D assets/font/OFL.txt "$share/doc/gomoku/font-licence.txt"
mkdir -p "$share/mime/packages"
sed "s|@ID@|$id|; s|@MIME_TYPE@|$mime_type|" assets/packaging/mime.xml >"$share/mime/packages/$id.xml"

# Wayland finds a window's icon by this file's name, and X11 by StartupWMClass.
cat >"$share/applications/$id.desktop" <<END
[Desktop Entry]
Type=Application
Name=$name
Name[zh_CN]=五子棋
GenericName=$generic_name
Comment=$comment
Exec=gomoku %f
Icon=$id
Terminal=false
StartupWMClass=$name
Categories=$categories;
Keywords=$keywords;
MimeType=$mime_type;
END

linked=$(cd "$work" && dpkg-shlibdeps -O --warnings=0 "$root/usr/bin/gomoku")
# The window loads these as it starts, so dpkg-shlibdeps cannot see them.
x11="libx11-6, libxcursor1, libxi6, libxinerama1, libxrandr2"
wayland="libegl1, libwayland-cursor0, libwayland-egl1, libxkbcommon0"
# These packages' triggers register the icon, the file type and the program that opens it.
desktop="hicolor-icon-theme, shared-mime-info, desktop-file-utils"

cat >"$root/DEBIAN/control" <<END
Package: gomoku
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The Gomoku maintainers} <${DEBEMAIL:-maintainers@gomoku.invalid}>
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f1)
Depends: ${linked#shlibs:Depends=}, $x11, $wayland, $desktop
Section: games
Priority: optional
Description: five in a row on the desktop
 $comment.
 Games can be saved, opened and replayed.
END
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)

# The builder's umask must not reach the installed files.
find "$root" -type f -exec chmod 644 {} +
find "$root" -type d -exec chmod 755 {} +
chmod 755 "$root"/usr/bin/*

package=gomoku_${version}_$architecture.deb
# Ubuntu's default is zstd, which older Debian cannot unpack.
dpkg-deb --root-owner-group -Zxz --build "$root" "$work/$package" >/dev/null
mv "$work/$package" "$out/"
echo "Wrote $out/$package"
