#!/usr/bin/env bash
# Opens two maps at once under a headless Weston, and requires a window with a picture for each.
set -euo pipefail

program=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
export HOME=$work XDG_RUNTIME_DIR=$work XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work WAYLAND_DISPLAY=tilestride
unset DISPLAY QT_QPA_PLATFORM
cp -r "$root/sample_maps" "$work"
cd "$work"

weston --backend=headless-backend.so --use-pixman --debug --width=1400 --height=900 --socket=tilestride >weston.log 2>&1 &
compositor=$!
# The editors end when their compositor does.
trap 'kill "$compositor"; wait; rm -rf "$work"' EXIT

eventually() {
    for _ in {1..150}; do
        "$@" && return
        sleep 0.2
    done
    echo "Under Wayland, this never held: $*" >&2
    cat weston.log editor.log >&2
    return 1
}

has_window() {
    weston-debug scene-graph | grep -q "top-level window '$1.* of org.tilestride.Tilestride"
}

# The compositor's own desktop is grey, and both maps have grass.
shows_grass() {
    rm -f wayland-screenshot*.png
    weston-screenshooter &&
        [[ $(convert wayland-screenshot*.png -scale 10% -fx 'g > 1.3 * r && g > 1.3 * b' -format '%[fx:mean > 0.03]' info:) == 1 ]]
}

touch editor.log
eventually test -S tilestride
"$program" -platform wayland sample_maps/world.tilestride sample_maps/island.tilestride >editor.log 2>&1 &
eventually has_window world
eventually has_window island
eventually shows_grass
[[ -z ${TILESTRIDE_SHOTS:-} ]] || cp wayland-screenshot*.png "$TILESTRIDE_SHOTS/wayland.png"
echo "Under Wayland, both maps have their windows."
