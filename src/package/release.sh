#!/usr/bin/env bash
# Gathers in build/release what `./dev release` has built, with checksums.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../build"

version=$(static/janken --version)
version=${version#janken }
rm -rf release
mkdir release
cp "janken-$version.tgz" "janken_${version}"_*.deb release
cp janken.vsix "release/janken-$version.vsix"
tar -czf "release/janken-$version-linux-$(uname -m).tar.gz" --owner=0 --group=0 -C static janken NOTICES.txt
(cd ../build-playground/site && cmake -E tar cf "../../build/release/janken-$version-playground.zip" --format=zip -- *)

cd release
sha256sum janken* >SHA256SUMS
cat SHA256SUMS
