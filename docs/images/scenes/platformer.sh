#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

start
press ctrl+n
xdotool key --delay 100 shift+Tab shift+Tab shift+Tab p Return sleep 2
press shift+j
xdotool mousemove --window "$window" 590 440 sleep 1
import -window "$window" -strip "$images/platformer.png"
