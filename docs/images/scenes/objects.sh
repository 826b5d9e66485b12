#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

start "$home/samples/world.tilestride"
press a
drag 300 400 400 450
click 1096 338
click 1072 112
click 365 338
press q
click 350 425
xdotool key shift+p sleep 1
click 850 143
xdotool type Ambush
press Return
xdotool mousemove --window "$window" 240 400 keydown ctrl click --repeat 4 --delay 300 4 keyup ctrl
take objects
crop objects 746x560+224+60

click 760 602
xdotool sleep 1 type reward
press Tab r Return
click 820 416
click 528 175
take reference
crop reference 746x460+224+60
