#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

start "$home/samples/courtyard.tilestride"
take courtyard
mogrify -crop 1040x520+224+60 +repage -strip "$images/courtyard.png"
start "$home/samples/isles.tilestride"
take isles
mogrify -crop 1040x560+224+60 +repage -strip "$images/isles.png"
xdotool key ctrl+shift+n
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^New Level')
take shapes

start "$home/samples/world.tilestride"
xdotool key ctrl+l sleep 2
click 377 265
press Return
xdotool key ctrl+minus sleep 0.5 key bracketright key bracketright key bracketright key bracketright sleep 0.5 \
    mousemove --window "$window" 290 300 mousedown 1 sleep 0.2 mousemove_relative -- -25 60 sleep 0.2 \
    mousemove_relative 25 60 sleep 0.2 mouseup 1
take growing
mogrify -crop 560x290+224+184 +repage -strip "$images/growing.png"
