#!/usr/bin/env bash
# Builds janken as WebAssembly in build-engine. The argument is `playground` or `node`.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
out=$here/../../../build-engine
# Debian's emscripten finds its own JavaScript libraries only there.
export NODE_PATH=/usr/share/nodejs

"$here/sources.sh"
emcmake cmake -S "$here" -B "$out"
cmake --build "$out" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$1"
