#!/usr/bin/env bash
# Prints the notices that go with the engine. The first argument is the `./dev` command that builds
# the product, and the others are its further libraries, as for package/notices.sh.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)

cat <<END
This program contains mini-gmp, a part of GMP, unchanged and under the GNU Lesser General Public
License, version 3. To build it with another version, take janken's source, run \`./dev $1\`,
replace the files in build-engine/libraries/gmp/mini-gmp, and run that command again.

END
licences=(emscripten libeigen3-dev liblemon-dev nlohmann-json3-dev)
for name in fmtlib gmp utf8proc yaml-cpp; do
    licences+=("$name=$root/build-engine/libraries/$name/debian/copyright")
done
for name in LGPL-3 GPL-3 MPL-2.0; do # The LGPL is written as an addition to the GPL.
    licences+=("$name=/usr/share/common-licenses/$name")
done
"$root/src/package/notices.sh" "${licences[@]}" "${@:2}"
