#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

take_pointing_at() {
    xdotool mousemove --window "$window" "$2" "$3" sleep 1
    import -window "$window" -strip "$images/$1.png"
}

start "$home/samples/world.tilestride"
xdotool keydown shift
drag 662 440 730 484 3
xdotool keyup shift
take_pointing_at stamp 350 420
crop stamp 728x290+233+283

start "$home/samples/world.tilestride"
click 60 299
click 1072 143
xdotool keydown ctrl
click 1140 143
click 1004 205
xdotool keyup ctrl
press d
xdotool mousemove --window "$window" 762 40 click --repeat 3 1 type 30
press Return r
drag 285 420 445 460
press f
xdotool keydown shift
click 350 440
xdotool keyup shift key ctrl+shift+a
take scatter
crop scatter 1264x560+0+20
