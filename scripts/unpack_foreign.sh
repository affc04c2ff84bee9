#!/bin/sh
# Usage: unpack_foreign.sh ARCHITECTURE FOLDER PACKAGE...
# Unpacks another architecture's Debian packages into FOLDER. Installing them instead would add
# that architecture to the system, and upgrade its C library to match.
set -eu

architecture=$1 folder=$2
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# As root, apt downloads as a user of its own.
[ "$(id -u)" -ne 0 ] || chown _apt "$work"
mkdir -p "$work/lists/partial" "$work/root" "$(dirname "$folder")"

foreign_apt() {
    apt-get -qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" \
        -o Dir::State::Lists="$work/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$work" "$@"
}

# A source that fails to update matters only if the download then fails.
foreign_apt update || true
(cd "$work" && foreign_apt download "$@")
for package in "$work"/*.deb; do
    dpkg-deb --extract "$package" "$work/root"
done
mv "$work/root" "$folder"
