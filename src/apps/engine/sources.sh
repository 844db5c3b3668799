#!/usr/bin/env bash
# Unpacks into build-engine/libraries the sources of the libraries that Debian does not build for
# WebAssembly, or for static linking. They come through apt, with lists of our own.
set -euo pipefail

out=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)/build-engine
apt=$out/apt
sources=(fmtlib gmp simdjson utf8proc yaml-cpp)
[[ ! -d $out/libraries ]] || exit 0

rm -rf "$apt"
mkdir -p "$apt/lists/partial" "$apt/cache" "$apt/libraries/include"
# shellcheck disable=SC2016  # apt fills these in.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Origin: Debian' 'Created-By: Packages' | sort -u >"$apt/sources.list"
if [[ ! -s $apt/sources.list ]]; then
    echo "engine: apt knows no Debian archive; run apt-get update" >&2
    exit 2
fi
options=(-qq -o "Dir::Etc::sourcelist=$apt/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
apt-get "${options[@]}" update
(cd "$apt" && apt-get "${options[@]}" source --download-only "${sources[@]}")
for name in "${sources[@]}"; do
    dpkg-source -q --no-copy --extract "$apt/$name"_*.dsc "$apt/libraries/$name" 2>/dev/null
done
# These libraries are only headers. The rest of /usr/include is for another processor.
ln -s /usr/include/{CLI,eigen3/Eigen,hwy,lemon,nlohmann} "$apt/libraries/include"
ln -s ../gmp/mini-gmp/mini-gmp.h "$apt/libraries/include/gmp.h"
mv "$apt/libraries" "$out/libraries"
rm -rf "$apt"
