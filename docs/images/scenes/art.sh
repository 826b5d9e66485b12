#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

start "$home/samples/world.tilestride"
click 1072 143
press alt+2 shift+i
click 100 478
xdotool mousemove --window "$window" 70 108 click 1 type apple
press Return
xdotool key ctrl+shift+p sleep 1 type 'Size and Pivot'
press Return
take_with_dialog pivot
press Escape
xdotool mousemove --window "$window" 70 108 click --repeat 3 1 key BackSpace
click 100 522
click 34 148
xdotool key ctrl+shift+p sleep 1 type 'Touch Up'
press Return
take_with_dialog touch-up
press Escape
click 100 148
press i
take inspector
click 735 630
take transitions
