#!/usr/bin/env bash
# Links build/static/janken, which needs no other file, from the objects of the ordinary build.
# An argument names another build folder.
# Debian has no static fmt or simdjson, and glibc's iconv loads modules, so those are compiled here.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
libraries=$root/build-engine/libraries
"$root/src/apps/engine/sources.sh"
build=${1:-$root/build}
mkdir -p "$build/static"
cd "$build/static"

c++ -O2 -std=c++20 -DNDEBUG -c "$libraries/fmtlib/src/format.cc" -I"$libraries/fmtlib/include"
c++ -O3 -std=c++20 -DNDEBUG -DSIMDJSON_THREADS_ENABLED=1 -c "$libraries/simdjson/src/simdjson.cpp" \
    -I"$libraries/simdjson/"{include,src}
python3 "$here/iconv/cp932.py" >cp932.inc
cc -O2 -w -c "$here/iconv/iconv.c" -I. -I"$here/iconv" -I/usr/share/emscripten/system/lib/libc/musl/src

mapfile -t own < <(find ../src -name 'libjanken*.a' -o -path '*/janken_command.dir/*.o')
c++ -static -s -pthread -o janken format.o simdjson.o iconv.o \
    -Wl,--start-group "${own[@]}" -Wl,--end-group -lyaml-cpp -lutf8proc -lgmp

licences=()
for name in LGPL-2.1 LGPL-3 GPL-3 MPL-2.0; do
    licences+=("$name=/usr/share/common-licenses/$name")
done
{
    echo "This program contains GMP and the GNU C Library, unchanged and under the GNU Lesser General"
    echo "Public License. To link it with other versions, install those, take janken's source, and run"
    echo "\`./dev release\`."
    echo
    "$here/notices.sh" emscripten libc6 libstdc++6 libcli11-dev libeigen3-dev libfmt-dev libgmp-dev libhwy-dev \
        liblemon-dev libsimdjson-dev libutf8proc-dev libyaml-cpp-dev nlohmann-json3-dev \
        "${licences[@]}"
} >NOTICES.txt
