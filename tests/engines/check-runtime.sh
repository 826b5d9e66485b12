#!/usr/bin/env bash
# Builds the runtime alone and installs it, builds the examples against that outside the checkout, and has each play
# the samples' winning replays. It needs a display, for LÖVE.
set -euo pipefail

program=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$root/core/runtime" "$root/examples" "$root/sample_maps" "$work"
cd "$work"

quietly() {
    "$@" >log 2>&1 || { cat log >&2 && false; }
}

quietly cmake -S runtime -B runtime/build -G Ninja -DCMAKE_UNITY_BUILD=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DCMAKE_INSTALL_LIBDIR=lib
quietly cmake --build runtime/build
quietly cmake --install runtime/build --prefix "$work/installed"
rm -r runtime
if readelf -d installed/lib/libtilestride-runtime.so | grep NEEDED | grep -vE 'lib(stdc\+\+|m|c|gcc_s)\.so|ld-linux'; then
    echo "The runtime needs more than the C++ library." >&2
    exit 1
fi

quietly cmake -S examples/c -B c -G Ninja -DCMAKE_PREFIX_PATH="$work/installed"
quietly cmake --build c
read -ra flags <<<"$(PKG_CONFIG_PATH=installed/lib/pkgconfig pkg-config --cflags --libs tilestride-runtime sdl2 SDL2_image)"
cc -std=c99 -Wall -Wextra -Wpedantic -Werror examples/c/game.c -o c/by-pkg-config "${flags[@]}"
mcs -warnaserror -out:Replay.exe examples/csharp/*.cs

export LD_LIBRARY_PATH=$work/installed/lib XDG_DATA_HOME=$work XDG_RUNTIME_DIR=$work LC_ALL=C.UTF-8
examples=(c/game c/by-pkg-config "/usr/bin/python3 examples/python/game.py" "love examples/love" "mono Replay.exe")
mkdir sample_maps/world.replays
quietly "$program" route sample_maps/world.tilestride --finish -o sample_maps/world.replays/finish.replay
for replay in sample_maps/*.replays/*.replay; do
    project=${replay%.replays/*}.tilestride
    "$program" export "$project" --format game -o game
    expected=$("$program" play "$project" --replay "$replay" | jq -r '
        "finished in \(.level) at \(.cell | join(",")), camera \(.camera | join(",")), \(.ticks) ticks, \(.deaths) deaths",
        (.items | to_entries[] | "carries \(.value) \(.key)")' | sort)
    for example in "${examples[@]}"; do
        read -ra command <<<"$example"
        timeout 120 "${command[@]}" game "$replay" >output
        diff <(echo "$expected") <(grep -E '^(finished|stopped|carries) ' output | sort)
    done
    echo "${project##*/}: all ${#examples[@]} programs $(grep finished <<<"$expected")"
    rm -r game
done

for example in "${examples[@]}"; do
    read -ra command <<<"$example"
    status=0
    timeout 120 "${command[@]}" missing "$replay" >output 2>&1 || status=$?
    if ((status != 1)) || ! grep -q game.json output; then
        echo "$example does not report a missing folder." >&2
        exit 1
    fi
done
