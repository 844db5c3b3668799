#!/usr/bin/env bash
# Builds the playground into build-playground/site. `./dev playground` installs what this needs.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)
out=$root/build-playground
engine=$root/build-engine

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
    mkdir -p "$out"
    gzip -9 --no-name <"$engine/playground.wasm" >"$out/janken.wasm.gz"
    bundle page/worker.ts "--alias:built:engine=$engine/playground.js" --outfile="$out/worker.js"
    mv "$out/worker.js" "$out/worker.txt"
    bundle playground=page/main.ts playground=page/playground.css --outdir="$out/site" \
        "--alias:built:worker=$out/worker.txt" "--alias:built:wasm=$out/janken.wasm.gz" --loader:.gz=binary
    cp page/index.html "$out/site"
}

write_notices() {
    local name licences=()
    for name in $(npm ls --omit dev --all --parseable | sed -n 's|.*/node_modules/||p'); do
        licences+=("$name=node_modules/$name/LICENSE")
    done
    ../engine/notices.sh playground "${licences[@]}"
}

cd "$here"
install_packages
../engine/build.sh playground
build_site
write_notices >"$out/site/notices.txt"
