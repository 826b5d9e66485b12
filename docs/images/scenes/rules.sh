#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

take_dialog() {
    window=$(timeout 30 xdotool search --sync --onlyvisible --name "$1") take "$2"
}

start "$home/samples/world.tilestride" --level Dungeon
click 70 368
click 830 211
take rules
mogrify -crop 748x588+224+58 +repage -strip "$images/rules.png"

# Four bare rooms. The first has cobwebs in its top corners, and pots in its bottom ones.
write_layer() {
    sed 's/./&,/g; s/,$//; s/\./-1/g' >"$home/$1.csv"
}
write_layer ground <<'MAP'
111111111111111111
100000100000010001
100000100000010001
100000000000000001
100000100000010001
100000100000010001
111011111111110001
100000000000010001
100000000000000001
100000000000010001
111111111111111111
MAP
write_layer decoration <<'MAP'
..................
.0...1............
..................
..................
..................
.2...2............
..................
..................
..................
..................
..................
MAP
cat >"$home/rooms.json" <<'LEGEND'
{"legend": 1, "sheet": {"image": "samples/art/world.png", "cell": [16, 16]}, "tileSize": [32, 32], "start": [3, 3],
 "sprites": {"Floor": {"cells": [[7, 0]]}, "Wall": {"cells": [[2, 66]]},
             "Left": {"cells": [[0, 65]]}, "Right": {"cells": [[1, 65]]}, "Pot": {"cells": [[2, 65]]}},
 "layers": [
  {"name": "ground", "tiles": [{"name": "Floor", "number": 0, "looks": ["Floor"]},
                               {"name": "Wall", "number": 1, "looks": ["Wall"], "passage": "blocked"}]},
  {"name": "decoration", "tiles": [{"name": "Left web", "number": 0, "looks": ["Left"]},
    {"name": "Right web", "number": 1, "looks": ["Right"]}, {"name": "Pot", "number": 2, "looks": ["Pot"]}]}]}
LEGEND
"$program" import "$home"/{ground,decoration}.csv -o "$home/rooms.tilestride" --legend "$home/rooms.json" >/dev/null
forget_settings
start "$home/rooms.tilestride"
run_action 'Wall Shadows'
take_dialog '^Wall shadows' rule-preset
press Escape ctrl+Prior r
xdotool mousemove --window "$window" 330 190 mousedown 1 sleep 0.3 mousemove --window "$window" 400 300 sleep 0.3 \
    mousemove --window "$window" 520 380 sleep 0.3 mouseup 1
run_action 'Rules from an Example'
take_dialog '^Rules from' rule-example
