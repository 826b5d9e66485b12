#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

start "$home/samples/world.tilestride"
# Another program paints cells of a row that has unsaved edits.
press alt+1
click 1072 143
click 340 422
sed -i '0,/^row 14 .*/s//row 14 14oqad*36/' "$home"/samples/world.levels/Town.*.level
window=$(timeout 30 xdotool search --sync --onlyvisible --name 'Changed on Both Sides')
take conflict
