#!/bin/sh
# Usage: source_archive.sh FOLDER NAME
# Writes FOLDER/NAME.tar.gz from the files that git tracks, with any changes not yet committed, so
# that it matches a package built beside it.
set -eu

if [ ! -e .git ]; then
    echo "The source archive is made from a git checkout. 'make deb' needs none." >&2
    exit 1
fi
mkdir -p "$1"
git update-index -q --refresh || true
changes=$(git stash create)
git archive --prefix="$2/" --output="$1/$2.tar.gz" "${changes:-HEAD}"
echo "Wrote $1/$2.tar.gz"
