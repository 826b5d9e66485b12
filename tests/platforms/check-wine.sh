#!/usr/bin/env bash
# Builds the runtime library for Windows with MinGW, and has it play the samples' winning replays under Wine. Each must
# end as in the editor, and so must the replay that the library writes over an older file.
set -euo pipefail

program=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
unset DISPLAY
trap 'wineserver -k || true; rm -rf "$work"' EXIT
cp -r "$root/sample_maps" "$work"
cd "$work"

# Only RapidJSON's headers may be seen, and not those of this system's C library beside them.
mkdir include
ln -s /usr/include/rapidjson include
cmake -S "$root/core/runtime" -B build -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_UNITY_BUILD=ON \
    -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DRAPIDJSON_INCLUDE_DIR="$work/include" \
    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON >/dev/null
cmake --build build >log || { cat log >&2 && false; }
cp build/tilestride-runtime.dll .
x86_64-w64-mingw32-gcc-posix -std=c99 -Wall -Wextra -Werror -I "$root/core/runtime/library" \
    "$root/tests/platforms/replay.c" tilestride-runtime.dll -o replay.exe
wineboot --init >/dev/null 2>&1

ending() {
    "$program" play "$1" --replay "$2" |
        jq -r '"1 in \(.level) at \(.cell | join(",")), camera \(.camera | join(",")), \(.ticks) ticks, \(.deaths) deaths"'
}

mkdir sample_maps/world.replays
"$program" route sample_maps/world.tilestride --finish -o sample_maps/world.replays/finish.replay >/dev/null
for replay in sample_maps/*.replays/*.replay; do
    project=${replay%.replays/*}.tilestride
    "$program" export "$project" --format game -o game
    expected=$(ending "$project" "$replay")
    echo older >copy.replay
    diff <(echo "$expected") <(timeout 120 wine replay.exe game "$replay" copy.replay | tr -d '\r')
    diff <(echo "$expected") <(ending "$project" copy.replay)
    echo "${project##*/}: under Wine, finished ${expected#1 }"
    rm -r game
done
