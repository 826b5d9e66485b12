#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

start "$home/samples/world.tilestride"
run_action 'New Transition'
xdotool key --delay 300 Tab Tab space
take_with_dialog layouts
