#!/usr/bin/env bash
# Tries this checkout on other systems. `./dev portable` starts it, and `./dev help` lists them.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
out=$root/build-portable
jobs=$(getconf _NPROCESSORS_ONLN)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Runs a line of shell in a copy of the checkout, inside a Debian release that has nothing installed.
# The mounts and the processes have namespaces of their own, so they end with the line.
in_bare_debian() {
    local release=$1 line=$2 system=$out/$1
    as_root rm -rf --one-file-system "$system"
    as_root /usr/sbin/debootstrap --variant=minbase "$release" "$system" >"$system.log"
    as_root mkdir "$system/janken"
    as_root cp /etc/hosts "$system/etc/hosts"
    (cd "$root" && git ls-files -z --cached --others --exclude-standard |
        tar -c --null --ignore-failed-read --files-from -) | as_root tar -x --no-same-owner -C "$system/janken"
    # shellcheck disable=SC2016  # The inner shell fills these in.
    as_root unshare --mount --pid --fork --kill-child sh -ec '
        mount --bind "$0" "$0" && mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev"
        chroot "$0" env -i HOME=/root PATH=/usr/sbin:/usr/bin bash -ec "cd /janken; $1"' "$system" "$line"
}

first_command='./dev run judge classic rock paper | grep "paper beats rock: player 2 wins"'

# Makes the folder build-portable/NAME with conda-forge's newest release of each package.
conda_prefix() {
    local prefix=$out/$1
    shift
    if ! command -v micromamba >/dev/null; then
        echo "portable: conda, macos and musl need micromamba on the PATH" >&2
        exit 2
    fi
    [[ -d $prefix ]] || micromamba create --quiet --yes --override-channels -c conda-forge -p "$prefix" "$@"
}

with_conda() {
    conda_prefix libraries cxx-compiler cmake make pkg-config yaml-cpp fmt libutf8proc cli11 \
        nlohmann_json simdjson libhwy gmp lemon eigen libboost-devel libiconv gtest gmock
    micromamba run -p "$out/libraries" "$@"
}

configure_with_conda() {
    local folder=$1
    shift
    with_conda cmake -S "$root" -B "$folder" --log-level=WARNING -DCMAKE_PREFIX_PATH="$out/libraries" \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_CXX_SCAN_FOR_MODULES=OFF "$@"
}

test_with_conda() {
    configure_with_conda "$out/conda" -DJANKEN_TESTS=ON -DJANKEN_WERROR=ON
    with_conda cmake --build "$out/conda" --parallel "$jobs" >/dev/null
    with_conda ctest --test-dir "$out/conda" --parallel "$jobs" --output-on-failure --no-tests=error \
        --label-exclude script --exclude-regex External
}

# zig brings each system's C and C++ headers. The libraries are built for Linux, so nothing is linked.
compile_for() {
    local target=$1 folder=$out/units
    conda_prefix zig zig
    configure_with_conda "$folder" -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
    cd "$folder"  # zig leaves each object in the current folder.
    jq -r '.[].command | [scan(" (?:-[DI]|-std=|-isystem |-c )[^ ]+")] | add' compile_commands.json |
        ZIG_GLOBAL_CACHE_DIR=$out/zig-cache xargs -L1 -P "$jobs" \
            "$out/zig/bin/zig" c++ -target "$target" -isystem "$out/libraries/include" \
            -O0 -g0 -fno-sanitize=all -o /dev/null
}

mkdir -p "$out"
(($# > 0)) || set -- debian-12 debian-13 conda macos musl
for system in "$@"; do
    echo "portable: $system" >&2
    case $system in
        debian-12) in_bare_debian bookworm "$first_command; ./dev test" ;;
        debian-13) in_bare_debian trixie "$first_command; ./dev test" ;;
        debian-13-run) in_bare_debian trixie "$first_command" ;;
        conda) test_with_conda ;;
        macos) compile_for aarch64-macos ;;
        musl) compile_for x86_64-linux-musl ;;
        *)
            echo "portable: \`$system\` is not a system that \`./dev help\` lists" >&2
            exit 2
            ;;
    esac
done
