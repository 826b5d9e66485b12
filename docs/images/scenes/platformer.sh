#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

# shellcheck disable=SC2119 # With no file, it shows the welcome page.
start
main=$window
press ctrl+n
xdotool key --delay 100 shift+Tab shift+Tab shift+Tab p Return sleep 2
xdotool key shift+j mousemove --window "$window" 450 430 sleep 1
import -window "$window" -strip "$images/platformer.png"
crop platformer 1040x580+224+60

xdotool key shift+j key ctrl+l
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Level Settings')
take abilities
press Escape
window=$main

press F5 F10
take tuning
crop tuning 1164x530+100+60
press Escape a
click 630 40
click 610 129
click 400 380
click 520 290
click 740 290
xdotool click 3
press q
click 620 290
press i
click 820 140
click 800 342
take moving-platform
crop moving-platform 746x460+224+60
