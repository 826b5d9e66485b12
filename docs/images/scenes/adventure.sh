#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

start "$home/samples/world.tilestride" --level Dungeon
click 1022 302
take pieces
crop pieces 1040x510+224+60

press i
click 820 392
take_with_dialog mechanics
crop mechanics 1040x580+232+91
press Escape

forget_settings
start "$home/samples/world.tilestride" --level Dungeon
press m
xdotool mousemove --window "$window" 470 390 mousedown 1 sleep 0.2 mousemove_relative 20 10 sleep 0.2 \
    mousemove --window "$window" 470 422 sleep 1
import -window "$window" -strip "$images/joining.png"
crop joining 680x460+260+120
xdotool mouseup 1 key ctrl+z sleep 1

xdotool key alt+3 sleep 1 key ctrl+shift+g sleep 2
take world
crop world 1040x580+224+60
