#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

# These two pictures show the project's path.
game=/tmp/my-game
mkdir "$game"
litter+=("$game")
cp -r "$images"/../../{examples/love,sample_maps/*} "$game"
export LD_LIBRARY_PATH=${program%/*}/../lib
start "$game/cliffs.tilestride"
run_action 'Export All Levels'
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Export All')
take export-all
press Return ctrl+Return
xdotool type 'love love {folder} {level} {x} {y}'
press Return
sleep 3
xdotool getactivewindow windowsize 480 288 windowmove 480 130 keydown Right sleep 1.5 keyup Right
take_with_dialog run
press Escape
