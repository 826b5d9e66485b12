#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

# One locked door too many: in the dungeon's western passage, at (4, 8).
start "$home/samples/world.tilestride" --level Dungeon
click 1022 302
click 335 317
# With the key chosen, lines lead from it to every door that it fits.
click 991 304
xdotool key alt+3 sleep 1 windowsize "$window" 1084 672 sleep 4
xdotool mousemove --window "$window" 920 323 mousedown 1 sleep 0.2 mousemove_relative 0 100 sleep 0.2 \
    mousemove_relative 0 150 sleep 0.2 mouseup 1
xdotool keydown space mousemove --window "$window" 500 560 mousedown 1 sleep 0.2 mousemove_relative -- 0 -110 sleep 0.2 \
    mouseup 1 keyup space
click 920 112
# The finding's cell is framed for only two and a half seconds.
import -window "$window" -strip "$images/soft-lock.png"
mogrify -crop 860x360+224+60 +repage -strip "$images/soft-lock.png"
