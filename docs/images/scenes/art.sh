#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

take_dialog() {
    window=$(timeout 30 xdotool search --sync --onlyvisible --name "$1") take "$2"
    press Escape
}

start "$home/samples/world.tilestride"
click 1072 143
press alt+2 shift+i
click 100 478
xdotool mousemove --window "$window" 70 108 click 1 type apple
press Return
run_action 'Size and Pivot'
take_dialog '^Size and Pivot' pivot
xdotool mousemove --window "$window" 70 108 click --repeat 3 1 key BackSpace
click 100 522
click 100 148
run_action 'Touch Up'
take_dialog '^Touch Up' touch-up
click 34 148
press i
take inspector
mogrify -crop 640x588+624+58 +repage -strip "$images/inspector.png"
