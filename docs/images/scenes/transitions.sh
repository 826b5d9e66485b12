#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

cat >"$home/lake.txt" <<'MAP'
..........
...~~~....
..~~~~~~..
.~~~.~~~~.
.~~~~~~~..
...~~~....
..........
MAP
write_legend() {
    cat >"$home/lake.txt.legend.json" <<LEGEND
{"legend": 1, "format": "chars", "sheet": {"image": "samples/art/world.png", "cell": [16, 16]}, "tileSize": [32, 32],
 "start": [0, 0],
 "sprites": {"Grass": {"cells": [0]}, "Water": {"cells": [16]}},
 "layers": [{"name": "ground", "transitions": [$1], "tiles": [
   {"name": "Grass", "symbol": ".", "looks": ["Grass"]}, {"name": "Water", "symbol": "~", "looks": ["Water"], "passage": "blocked"}]}]}
LEGEND
}

write_legend '{"name": "shore", "tiles": ["Water"], "generate": {"from": "Grass", "rim": "#f4e2a8", "ragged": true}}'
"$program" render "$home/lake.txt" -o "$home/band.png" >/dev/null
write_legend '{"name": "shore", "tiles": ["Water"], "layout": "corners", "generate": {"from": "Water", "band": 8, "rim": "#f4e2a8"}}'
"$program" render "$home/lake.txt" -o "$home/dual.png" >/dev/null
write_legend ''
"$program" render "$home/lake.txt" -o "$home/plain.png" >/dev/null
montage -background '#262a31' -fill white -font DejaVu-Sans -pointsize 17 -label 'No transition' "$home/plain.png" \
    -label 'Generated from the neighbour' "$home/band.png" -label 'Generated on the dual grid' "$home/dual.png" \
    -tile 3x -geometry +8+8 -depth 8 -strip "$images/shores.png"

start "$home/lake.txt"
press alt+2
click 100 146
main=$window
run_action 'New Transition'
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^New Transition')
click 250 178
xdotool type '#f4e2a8'
press Tab space
take new-transition
press Return
window=$main
take transitions
mogrify -crop 648x588+260+58 +repage -strip "$images/transitions.png"
