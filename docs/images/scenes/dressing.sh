#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

drag_slowly() {
    xdotool mousemove --window "$window" "$1" "$2" mousedown 1 sleep 0.3 \
        mousemove --window "$window" $((($1 + $3) / 2)) $((($2 + $4) / 2)) sleep 0.3 \
        mousemove --window "$window" "$3" "$4" sleep 0.3 mouseup 1 sleep 0.5
}

# number PICTURE [STEP X Y]... puts the numbers of the manual's steps on a picture.
number() {
    local picture=$images/$1.png
    shift
    while (($#)); do
        mogrify -fill '#ffd040' -stroke black -draw "circle $2,$3 $(($2 + 14)),$3" -stroke none -fill black \
            -font DejaVu-Sans-Bold -pointsize 19 -annotate "+$(($2 - 6))+$(($3 + 7))" "$1" -strip "$picture"
        shift 3
    done
}

# A map with no art, and a small sheet that is cut from the sample's.
art=$home/samples/art/world.png
convert -size 256x80 xc:none \( "$art" -crop 256x32+0+0 \) -composite \
    \( "$art" -crop 128x34+0+544 \) -geometry +0+46 -composite \
    \( "$art" -crop 128x16+0+512 \) -geometry +128+32 -composite "PNG32:$home/tiles.png"
cat >"$home/lake.txt" <<'MAP'
................
................
..T..~~~~.....T.
....~~~~~~~.....
...~~~~..~~~....
...~~~~~~~~~.ss.
.T...~~~~~..sss.
............ss..
........T.......
MAP
cat >"$home/lake.txt.legend.json" <<'LEGEND'
{"legend": 1, "format": "chars", "layers": [{"name": "ground", "tiles": [
  {"name": "Grass", "symbol": ".", "color": "green"}, {"name": "Water", "symbol": "~", "color": "blue"},
  {"name": "Sand", "symbol": "s", "color": "tan"}, {"name": "Tree", "symbol": "T", "color": "brown", "passage": "blocked"}]}]}
LEGEND
start "$home/lake.txt"
press alt+2
run_action 'Add Sheet'
xdotool type "$home/tiles.png"
press Return
take add-sheet
crop add-sheet 1004x448+260+58
click 1217 136
press shift+i
click 838 250
take assign
number assign 1 1228 140 2 62 130 3 838 216
crop assign 1264x554+0+58

click 100 146
drag_slowly 838 274 910 274
take animate
number animate 2 810 248 3 1090 604 4 980 541
crop animate 1264x588+0+58

click 166 146
click 934 250
click 34 205
click 838 250
press i
click 652 484
drag_slowly 920 298 944 346
take looks
crop looks 1264x588+0+58
