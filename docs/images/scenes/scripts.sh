#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

mkdir -p "$home/Tilestride/scripts"
cp "$images/../../examples/scripts/cave.js" "$home/Tilestride/scripts"
start "$home/samples/world.tilestride"
run_action 'Generate a Cave'
press Return
xdotool key ctrl+shift+j sleep 1
xdotool type 'project.selection.level.verdict()'
press Return Escape
take console
