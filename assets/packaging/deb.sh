# shellcheck shell=sh disable=SC2154 # linux.sh sets the variables
# The Debian half of linux.sh.

maintainer="${DEBFULLNAME:-The Gomoku project} <${DEBEMAIL:-maintainers@gomoku.invalid}>"

# write_deb TREE FILE packs a tree that is to become /usr.
write_deb() {
	# The layout in which dpkg-shlibdeps expects to run.
	root=$work/debian/gomoku
	mkdir -p "$root/DEBIAN"
	: >"$work/debian/control"
	cp -R "$1" "$root/usr"
	add_debian_documents "$root/usr/share/doc/gomoku"
	install -D -m 644 "$here/linux/lintian-overrides" "$root/usr/share/lintian/overrides/gomoku"

	linked=$(cd "$work" && dpkg-shlibdeps -O --warnings=0 "$root/usr/bin/gomoku")
	# The window loads these as it starts, so dpkg-shlibdeps cannot see them.
	x11="libx11-6, libxcursor1, libxi6, libxinerama1, libxrandr2"
	wayland="libegl1, libwayland-cursor0, libwayland-egl1, libxkbcommon0"
	# These packages' triggers register the icon, the file types and the program that opens them.
	desktop="hicolor-icon-theme, shared-mime-info, desktop-file-utils"

	cat >"$root/DEBIAN/control" <<END
Package: gomoku
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f1)
Depends: ${linked#shlibs:Depends=}, $x11, $wayland, $desktop
Recommends: libdecor-0-0
Section: games
Priority: optional
Description: five in a row on the desktop
 $comment, on boards from
 tic-tac-toe to 26x26 and under club rules such as Renju. Games can be
 saved, replayed and reviewed.
 .
 The package also holds the engine pbrain-gomoku, for Gomocup managers, and
 the file converter gomoku-convert.
END
	(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
	# Ubuntu's default is zstd, which older Debian cannot unpack.
	SOURCE_DATE_EPOCH=$released dpkg-deb --root-owner-group -Zxz --build "$root" "$2" >/dev/null
}

# Slim systems drop every document but the copyright file, so the notices go into that.
add_debian_documents() {
	mv "$1/THIRD-PARTY-NOTICES.txt" "$1/copyright"
	ln -s copyright "$1/THIRD-PARTY-NOTICES.txt"
	gzip -9n >"$1/changelog.gz" <<END
gomoku ($version) unstable; urgency=medium

  * Release $version.

 -- $maintainer  $(date -u -R -d "@$released")
END
}
