#!/bin/sh
# Usage: need.sh PACKAGE...
# Installs whichever of the named Debian packages are missing. Other systems are told the names.
set -eu

if ! command -v dpkg-query >/dev/null 2>&1 || ! command -v apt-get >/dev/null 2>&1; then
	echo "This is not Debian or Ubuntu. If the next step fails, install your system's equivalents of:"
	echo "  $*"
	exit 0
fi

missing=
for package in "$@"; do
	dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
		missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
if [ "$(id -u)" != 0 ]; then
	if ! command -v sudo >/dev/null 2>&1; then
		echo "Missing system packages. As root, run: apt-get install$missing" >&2
		exit 1
	fi
	as_root=sudo
fi

echo "Installing missing system packages:$missing"
# One unreachable source must not stop the packages that the others hold.
$as_root apt-get update -qq || echo "Could not update every package list; trying to install anyway."
# shellcheck disable=SC2086 # the list is split on purpose
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
