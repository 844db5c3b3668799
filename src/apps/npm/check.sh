#!/usr/bin/env bash
# Checks the package's style, and tries it as it is installed, beside the native program, which is
# $JANKEN or else build/janken. Run build.sh first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
root=$(cd ../../.. && pwd)
export NATIVE=${JANKEN:-$root/build/janken} TSC=$PWD/node_modules/.bin/tsc PYTHONPATH=$root/tests/bench
version=$("$NATIVE" --version)
export PACKAGE=$root/build/janken-${version#janken }.tgz

node_modules/.bin/eslint ./*.ts

PROJECT=$(mktemp -d)
trap 'rm -rf "$PROJECT"' EXIT
cd "$PROJECT"
echo '{}' >package.json
npm install --offline --no-audit --no-fund --no-update-notifier --loglevel error "$PACKAGE"
export PROJECT JANKEN=$PROJECT/node_modules/.bin/janken

# The largest share of the time is manual_test.py's, so the order is reversed to start it early.
printf '%s\0' "$root"/tests/npm/*_test.py | sort -rz | xargs -0 -n 1 -P 2 /usr/bin/python3 -B
