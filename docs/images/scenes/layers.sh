#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

start "$home/samples/world.tilestride"
click 60 277
xdotool keydown ctrl
click 60 299
xdotool keyup ctrl
run_action 'Group Layers'
xdotool type Village
press Return
click 60 365
run_action 'Layer Properties'
take layers
crop layers 970x460+0+60

forget_settings
start "$home/samples/world.tilestride"
click 1072 143
xdotool key ctrl+f sleep 1
click 1090 440
sleep 2
take uses
crop uses 1040x580+224+60

forget_settings
start "$home/samples/world.tilestride" --level Crypt
xdotool mousemove --window "$window" 110 234 mousedown 1 sleep 0.2 mousemove_relative 0 100 sleep 0.2 \
    mousemove_relative 0 100 sleep 0.2 mouseup 1 sleep 1
click 100 293
xdotool keydown shift
click 100 347
xdotool keyup shift
run_action 'Put in a New Folder'
xdotool type Underground
press Return
take folders
crop folders 970x460+0+60
