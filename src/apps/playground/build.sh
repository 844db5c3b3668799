#!/usr/bin/env bash
# Builds the playground into build-playground/site. `./dev playground` installs what this needs.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)
out=$root/build-playground
libraries=$out/libraries
sources=(fmtlib gmp utf8proc yaml-cpp)

# Debian has no WebAssembly builds of these, so their sources come through apt, with lists of our own.
fetch_libraries() {
    local apt=$out/apt name
    rm -rf "$apt" "$libraries"
    mkdir -p "$apt/lists/partial" "$apt/cache" "$apt/libraries/include"
    # shellcheck disable=SC2016  # apt fills these in.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Origin: Debian' 'Created-By: Packages' | sort -u >"$apt/sources.list"
    if [[ ! -s $apt/sources.list ]]; then
        echo "playground: apt knows no Debian archive; run apt-get update" >&2
        exit 2
    fi
    local options=(-qq -o "Dir::Etc::sourcelist=$apt/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update
    (cd "$apt" && apt-get "${options[@]}" source --download-only "${sources[@]}")
    for name in "${sources[@]}"; do
        dpkg-source -q --no-copy --extract "$apt/$name"_*.dsc "$apt/libraries/$name" 2>/dev/null
    done
    # The rest of /usr/include is for another processor.
    ln -s /usr/include/{lemon,nlohmann} "$apt/libraries/include"
    ln -s ../gmp/mini-gmp/mini-gmp.h "$apt/libraries/include/gmp.h"
    mv "$apt/libraries" "$libraries"
    rm -rf "$apt"
}

build_engine() {
    [[ -d $libraries ]] || fetch_libraries
    # Debian's emscripten finds its own JavaScript libraries only there.
    local -x NODE_PATH=/usr/share/nodejs
    emcmake cmake -S "$here/engine" -B "$out"
    cmake --build "$out" --parallel "$(getconf _NPROCESSORS_ONLN)"
}

# npm leaves this file behind when it has installed everything.
install_packages() {
    [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
        npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel error >/dev/null
}

bundle() {
    node_modules/.bin/esbuild --bundle --minify --target=es2022 --log-level=warning "$@"
}

# A page opened from a file may fetch nothing, so its one script holds the worker and the engine.
build_site() {
    rm -rf "$out/site"
    gzip -9 --no-name <"$out/janken.wasm" >"$out/janken.wasm.gz"
    bundle page/worker.ts "--alias:built:engine=$out/janken.js" --outfile="$out/worker.js"
    mv "$out/worker.js" "$out/worker.txt"
    bundle playground=page/main.ts playground=page/playground.css --outdir="$out/site" \
        "--alias:built:worker=$out/worker.txt" "--alias:built:wasm=$out/janken.wasm.gz" --loader:.gz=binary
    cp page/index.html "$out/site"
}

write_notices() {
    local name licences=(emscripten liblemon-dev nlohmann-json3-dev)
    for name in "${sources[@]}"; do
        licences+=("$name=$libraries/$name/debian/copyright")
    done
    for name in $(npm ls --omit dev --all --parseable | sed -n 's|.*/node_modules/||p'); do
        licences+=("$name=node_modules/$name/LICENSE")
    done
    for name in LGPL-3 GPL-3; do # The first is written as an addition to the second.
        licences+=("$name=/usr/share/common-licenses/$name")
    done
    cat page/notices.txt
    "$root/src/package/notices.sh" "${licences[@]}"
}

cd "$here"
install_packages
build_engine
build_site
write_notices >"$out/site/notices.txt"
