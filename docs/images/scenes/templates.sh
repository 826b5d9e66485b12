#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

# Draws a template of each layout, has the program recognise it, and shows it beside a level that it dresses.
grass='#62b050' water='#3f8fd6' sand='#f4e2a8' rock='#a97b50' shade='#6b4a30' paper='#262a31'
lettering=(-font DejaVu-Sans -fill white)
convert -size 16x16 "xc:$grass" "xc:$water" +append "$home/plain.png"

box() {
    printf 'fill %s rectangle %d,%d %d,%d ' "$1" $((x + $2)) $((y + $3)) $((x + $4)) $((y + $5))
}

# Sides are right 1, left 2, down 4, up 8. Corners are top right 1, top left 2, bottom right 4, bottom left 8.
bands() {
    local colour=$1 near=$2 far=$((15 - $2)) sides=$3 corners=$4
    ((~sides & 1)) || box "$colour" "$far" 0 15 15
    ((~sides & 2)) || box "$colour" 0 0 "$near" 15
    ((~sides & 4)) || box "$colour" 0 "$far" 15 15
    ((~sides & 8)) || box "$colour" 0 0 15 "$near"
    ((~corners & 1)) || box "$colour" "$far" 0 15 "$near"
    ((~corners & 2)) || box "$colour" 0 0 "$near" "$near"
    ((~corners & 4)) || box "$colour" "$far" "$far" 15 15
    ((~corners & 8)) || box "$colour" 0 "$far" "$near" 15
}

# The dual grid's are top left 1, top right 2, bottom left 4, bottom right 8.
quarters() {
    local colour=$1 near=$2 far=$((15 - $2)) point=$3
    ((~point & 1)) || box "$colour" 0 0 "$near" "$near"
    ((~point & 2)) || box "$colour" "$far" 0 15 "$near"
    ((~point & 4)) || box "$colour" 0 "$far" "$near" 15
    ((~point & 8)) || box "$colour" "$far" "$far" 15 15
}

# A cell is KIND.SIDES.CORNERS: ground, overlay, top of a wall, face of a wall, dual, or x for none.
cell() {
    local kind sides corners
    IFS=. read -r kind sides corners <<<"$1"
    case $kind in
    g | o)
        [[ $kind == o ]] || box "$grass" 0 0 15 15
        bands "$sand" 3 "$sides" "${corners:-0}"
        bands "$water" 2 "$sides" "${corners:-0}"
        ;;
    t)
        box "$grass" 0 0 15 15
        bands "$sand" 1 "$sides" "${corners:-0}"
        ;;
    f)
        box "$rock" 0 0 15 15
        box "$shade" 3 5 7 5
        box "$shade" 9 10 12 10
        bands "$shade" 1 "$sides" 0
        ;;
    d)
        box "$water" 0 0 15 15
        quarters "$sand" 8 "$sides"
        quarters "$grass" 7 "$sides"
        ;;
    esac
}

# show NAME LAYOUT COLUMNS SCALE CELL[=LABEL]...
show() {
    local name=$1 layout=$2 columns=$3 scale=$4 art='' place=0 x y each labels=()
    shift 4
    local rows=$(($# / columns)) step=$((16 * scale + 4))
    for each; do
        x=$((place % columns * 16)) y=$((16 * (place / columns)))
        art+=$(cell "${each%=*}")
        [[ $each != *=* ]] || labels+=(-annotate
            "$(printf %+d%+d $(((2 * x / 16 + 1 - columns) * step / 2)) $(((2 * y / 16 + 1 - rows) * step / 2)))" "${each#*=}")
        place=$((place + 1))
    done
    convert -size $((columns * 16))x$((rows * 16)) xc:none +antialias -draw "$art" "PNG32:$home/$name.png"

    cat >"$home/isle.txt.legend.json" <<'LEGEND'
{"legend": 1, "format": "chars", "sheet": {"image": "plain.png", "cell": [16, 16]}, "tileSize": [32, 32],
 "sprites": {"Grass": {"cells": [0]}, "Water": {"cells": [1]}},
 "layers": [{"name": "ground", "tiles": [{"name": "Grass", "symbol": "#", "looks": ["Grass"]},
                                         {"name": "Water", "symbol": "~", "looks": ["Water"]}]}]}
LEGEND
    start "$home/isle.txt"
    run_action 'Transition from a Template'
    xdotool type "$home/$name.png"
    press Return
    sleep 1
    press ctrl+s
    sleep 1
    stop
    [[ $layout == overlay ]] || grep -q "\"layout\": \"$layout\"" "$home/isle.txt.legend.json"
    "$program" render "$home/isle.txt" -o "$home/level.png" >/dev/null

    convert "$home/$name.png" -scale "${scale}00%" -background '#565b66' -alpha remove \
        -crop "${columns}x$rows@" +repage "$home/cell%02d.png"
    montage "$home"/cell??.png -tile "${columns}x" -geometry +2+2 -background "$paper" "$home/cells.png"
    rm "$home"/cell??.png
    convert -background "$paper" -bordercolor "$paper" "${lettering[@]}" -gravity center \
        \( -pointsize 16 "label:You draw $columns × $rows cells" -border 0x8 \
        \( "$home/cells.png" -pointsize 12 -undercolor '#000000a0' "${labels[@]}" -undercolor none \) -append \) \
        \( -pointsize 16 'label:The level shows' -border 0x8 "$home/level.png" -append \) \
        -border 16x8 -gravity north "$( ((columns > 5)) && echo -append || echo +append)" +repage \
        -extent 860x -strip -depth 8 "$images/template-$name.png"
}

# The blob's cells, by the neighbours that each joins: up is 1, and the bits go on clockwise.
joining() {
    local joins sides
    for joins; do
        sides=$(((joins & 4 ? 0 : 1) + (joins & 64 ? 0 : 2) + (joins & 16 ? 0 : 4) + (joins & 1 ? 0 : 8)))
        echo "g.$sides.$(((joins & 2 ? 0 : 1) + (joins & 128 ? 0 : 2) + (joins & 8 ? 0 : 4) + (joins & 32 ? 0 : 8)))"
    done
}

cat >"$home/isle.txt" <<'MAP'
~~~~~~~~~~~~
~~####~~~#~~
~######~~#~~
~##~###~###~
~######~~#~~
~#####~~~~~~
~~###~~#~##~
~~~~~~~~~~~~
MAP
overlay=()
for n in {1..15}; do overlay+=("o.$n.0=$n"); done
for n in {1..15}; do overlay+=("o.0.$n=$n"); done
show overlay overlay 15 3 "${overlay[@]}"
show edges edges 4 4 g.11 g.10 g.8 g.9 g.3 g.2 g.0=middle g.1 g.7 g.6 g.4 g.5 g.15=alone g.14 g.12 g.13
mapfile -t blob < <(joining 16 20 84 80 213 92 116 87 28 125 124 112 17 21 85 81 29 127 253 113 31 119 0 245 \
    1 5 69 65 23 223 247 209 95 255 221 241 0 4 68 64 117 71 197 93 7 199 215 193)
blob[22]=x=unused blob[33]+='=middle' blob[36]+='=alone'
show blob blob 12 4 "${blob[@]}"
show nine nine 5 5 g.10 g.8 g.9 'g.0.4=inner\ncorner' 'g.0.8=inner\ncorner' \
    g.2 g.0=middle g.1 'g.0.1=inner\ncorner' 'g.0.2=inner\ncorner' g.6 g.4 g.5 x=unused x=unused
show dual corners 4 4 d.{4,10,13,12,9,14,15,7,2,3,11,5} x=unused d.{8,6,1}
show dual-counted corners 4 4 x=unused d.{1..15}
show rpg-floor rpg-floor 2 5 x=unused 'g.0.15=inner\ncorners' g.10 g.9 g.6 g.5
show rpg-wall rpg-wall 2 7 g.10 g.9 g.6 g.5

cat >"$home/isle.txt" <<'MAP'
~~~~~~~~~~~~
~~~####~~~~~
~~~####~~##~
~######~~##~
~######~~##~
~######~~##~
~######~~~~~
~~~####~~~~~
~~~####~~~~~
~~~~~~~~~~~~
MAP
show tall-wall rpg-tall 2 4 x=unused 't.0.15=inner\ncorners' t.{10,9,6,5}=top f.{10,9,6,5}=face
show cliff cliff 3 4 t.10 t.8 t.9 t.2 t.0=top t.1 t.6 t.4 t.5 f.10 f.8=face f.9 f.6 f.4=face f.5
