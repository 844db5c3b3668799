#!/usr/bin/env bash
# Checks the extension's types and style, and packs it as build/janken.vsix. It takes the command
# from the npm package, so run ../npm/build.sh first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
package=../../../build-engine/package
PATH=$PWD/node_modules/.bin:$PATH

# package.json holds cheerio, which vsce loads, at the last version that runs on Debian's Node 18.
[[ node_modules -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
tsc
eslint extension.ts
esbuild extension.ts --bundle --minify --platform=node --target=node18 --external:vscode \
    --outfile=out/extension.js --log-level=warning
# The bundle holds the libraries' code, so their licences go with it.
npm ls --omit=dev --all --parseable | tail -n +2 | while read -r library; do
    echo "==== ${library##*/node_modules/}"
    cat "$library"/[Ll][Ii][Cc][Ee][Nn][Ss][Ee]*
done | cat "$package/NOTICES.txt" - >out/NOTICES.txt
cp "$package"/{command.js,worker.js,janken.wasm} out
mkdir -p ../../../build
vsce package --no-dependencies --allow-missing-repository --skip-license --out ../../../build/janken.vsix
