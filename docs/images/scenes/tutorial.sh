#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

start "$home/samples/world.tilestride"
main=$window
click 1072 143
press bracketright bracketright
drag 320 420 360 420
press bracketleft
drag 355 440 395 440
take lake
crop lake 1264x520+0+60

press F5
xdotool sleep 1 keydown Left sleep 0.4 keyup Left keydown Down sleep 1 keyup Down
take lake-in-play
crop lake-in-play 800x472+232+96
press Escape

xdotool key ctrl+shift+n sleep 1 type Cellar
press Return
click 1072 205
press f
click 600 350
press o
click 600 250
sleep 1
click 715 380
xdotool key alt+b
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Where Does')
take door
press Return
window=$main

press m
click 660 200
click 1072 143
press b bracketleft
click 425 320
xdotool key alt+3 sleep 3
click 1100 112
take blocked-door
crop blocked-door 1040x580+224+60

xdotool key ctrl+z sleep 1 key ctrl+shift+e
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Export')
click 400 62
xdotool key ctrl+a type /tmp/my-game/Town
take export-level
crop export-level 640x190+0+0
