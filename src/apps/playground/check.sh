#!/usr/bin/env bash
# Checks the playground's types and style, and tries it in Chromium beside the native program, which
# is $JANKEN or else build/janken. Run build.sh first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
root=$PWD/../../..
export JANKEN=${JANKEN:-$root/build/janken} AXE_CORE=$PWD/node_modules/axe-core/axe.min.js
# Debian's Python modules belong to Debian's interpreter, which need not be first on the PATH.
python=(env "PATH=/usr/bin:$PATH" python3 -B)

node_modules/.bin/tsc
node_modules/.bin/eslint page
# The server's pages get their axe-core from here too.
printf '%s\0' "$root"/tests/playground/*_test.py "$root/tests/serve/accessibility.py" |
    xargs -0 -n 1 -P 2 "${python[@]}"
