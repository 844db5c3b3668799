#!/usr/bin/env bash
# Prints the copyright notices of the libraries that janken was built with. Each argument is the
# name of an installed Debian package, or NAME=FILE.
set -euo pipefail

echo "janken is built with the libraries below, which are under these terms."
echo "This file sets no terms for janken itself."
for library in "$@"; do
    [[ $library == *=* ]] || library+="=/usr/share/doc/$library/copyright"
    printf '\n\n======== %s ========\n\n' "${library%%=*}"
    cat "${library#*=}"
done
