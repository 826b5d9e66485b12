#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

# The program is ended with an unsaved edit.
start "$home/samples/world.tilestride"
click 1072 143
click 340 422
sleep 2
start "$home/samples/world.tilestride"
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Recover Unsaved')
take recovery
