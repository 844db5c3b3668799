#!/usr/bin/env bash
# Builds the package in build-engine/package, and packs it as build/janken-VERSION.tgz.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
root=$(cd ../../.. && pwd)
engine=$root/build-engine
out=$engine/package
PATH=$PWD/node_modules/.bin:$PATH

[[ node_modules/.package-lock.json -nt package-lock.json ]] ||
    npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel error
../engine/build.sh node

rm -rf "$out"
mkdir -p "$out/types" "$root/build"
esbuild index.ts command.ts worker.ts --bundle --platform=node --target=node18 --outdir="$out" \
    --log-level=warning
tsc
(cd "$engine/types" && cp --parents npm/{index,game,ask}.d.ts engine/{jobs,reports}.d.ts "$out/types")
cp "$engine/node.wasm" "$out/janken.wasm"
cp README.md package.json "$out"
../engine/notices.sh npm libcli11-dev libhwy-dev "simdjson=$engine/libraries/simdjson/debian/copyright" \
    >"$out/NOTICES.txt"

cd "$out"
npm pkg delete devDependencies
npm pack --pack-destination "$root/build" --no-update-notifier --loglevel error
