#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

world=$home/samples/world.tilestride
start "$world"
press alt+3 F5 F3
xdotool keydown Right sleep 0.4 keyup Right
take play
crop play 1264x588+0+58

# A wall across the dungeon cuts off the goal.
stop
"$program" paint "$world" --level Dungeon --at 25,10,5,1 --tile Wall
start "$world" --level Dungeon
press alt+3 shift+g
sleep 8
click 1060 140
take problems
crop problems 1040x558+224+58

start "$home/samples/cliffs.tilestride"
press alt+3
run_action 'Open Replay'
xdotool type "$home/samples/cliffs.replays/finish.replay"
press Return
sleep 2
take replay
crop replay 1264x614+0+58
stop
"$program" render "$home/samples/cliffs.tilestride" --level Shore --heat -o "$images/heat.png" >/dev/null
mogrify -background '#eef3f6' -alpha remove -resize 1280 -strip "$images/heat.png"
