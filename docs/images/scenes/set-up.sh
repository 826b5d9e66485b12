#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

cat >"$home/run.txt" <<'MAP'
------------------------------
------------------ooo---------
---------?-------=====--------
------------------------------
-----=?=?=--------------X----F
--------------[]-------XX---XX
--------m-----[]--m---XXX---XX
XXXXXXXXXXX--XXXXXXXXXXXX^^^XX
MAP
start "$home/run.txt"
xdotool key ctrl+shift+p sleep 1
xdotool type 'Set Up for Play'
press Return
window=$(timeout 30 xdotool search --sync --onlyvisible --name 'for Play')
take set-up
