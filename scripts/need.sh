#!/bin/sh
# Usage: need.sh LIST...
# Installs whichever packages named in scripts/packages/LIST are missing.
set -eu

wanted=$(cd "$(dirname "$0")/packages" && cat "$@" | xargs)

if ! command -v dpkg-query >/dev/null; then
    echo "Not Debian or Ubuntu, so nothing is installed. This step needs the likes of: $wanted" >&2
    exit 0
fi

missing=
for package in $wanted; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing:$missing"
# shellcheck disable=SC2086 # one word a package
if ! { as_root apt-get update -qq && as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends $missing; }; then
    echo "Could not install them. As root, run: apt-get install$missing" >&2
    exit 1
fi
