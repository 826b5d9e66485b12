#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

# A tester files a note, and a faster ferry then breaks the saved replay.
start "$home/samples/cliffs.tilestride" --level Caves
press alt+3 F5
xdotool keydown Left sleep 2.3 keyup Left key F12 sleep 1 type 'The ferry takes long to come back'
press Return Escape
sed -i 's/"moves": 3/"moves": 4/' "$home"/samples/cliffs.levels/Caves.*.level
sleep 20
press Escape
click 1060 160
click 1055 630
click 960 605
take notes
