#!/usr/bin/env bash
# Takes the manual's screenshots of the program that is named, on an empty X display of 1280×720.
set -euo pipefail

program=$1
images=$(cd "$(dirname "$0")" && pwd)
home=$(mktemp -d)
export HOME=$home XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home
cp -r "$images/../../sample_maps" "$home/samples"
openbox &
manager=$!
editor=
trap 'kill $editor "$manager"; wait; rm -rf "$home"' EXIT
sleep 1

start() {
    if [[ $editor ]]; then
        kill "$editor"
        wait "$editor" || true
    fi
    "$program" "$@" &
    editor=$!
    window=$(timeout 30 xdotool search --sync --onlyvisible --pid "$editor" --name Tilestride)
    sleep 2
}

press() {
    xdotool key --delay 500 "$@"
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" click 1 sleep 0.5
}

take() {
    xdotool mousemove 0 0 sleep 1
    import -window "$window" -strip "$images/$1.png"
}

take_with_dialog() {
    xdotool mousemove 0 0 sleep 1
    import -window root -strip "$images/$1.png"
}

start
take welcome

start "$home/samples/world.tilestride"
click 1072 143
take editor
press alt+2 shift+i
click 100 478
xdotool mousemove --window "$window" 70 108 click 1 type apple
press Return
xdotool key ctrl+shift+p sleep 1 type 'Size and Pivot'
press Return
take_with_dialog pivot
press Escape
xdotool mousemove --window "$window" 70 108 click --repeat 3 1 key BackSpace
click 100 522
click 34 148
xdotool key ctrl+shift+p sleep 1 type 'Touch Up'
press Return
take_with_dialog touch-up
press Escape
click 100 148
press i
take inspector
click 735 630
take transitions

# Another program paints cells of a row that has unsaved edits.
press alt+1
click 1072 143
click 340 422
sed -i '0,/^row 14 .*/s//row 14 14oqad*36/' "$home"/samples/world.levels/Town.*.level
window=$(timeout 30 xdotool search --sync --onlyvisible --name 'Changed on Both Sides')
take conflict

cp -r "$images/../../sample_maps" "$home/fresh"
rm -rf "$home/Tilestride"
start "$home/fresh/world.tilestride" --level Dungeon
click 1022 302
take pieces
press alt+3 m
xdotool key ctrl+shift+g
take world

rm -rf "$home/Tilestride"
start
press ctrl+n
xdotool key --delay 100 shift+Tab shift+Tab shift+Tab p Return sleep 2
press shift+j
xdotool mousemove --window "$window" 590 440 sleep 1
import -window "$window" -strip "$images/platformer.png"

# A tester files a note, and a faster ferry then breaks the saved replay.
rm -rf "$home/Tilestride"
start "$home/fresh/cliffs.tilestride" --level Caves
press alt+3 F5
xdotool keydown Left sleep 2.3 keyup Left key F12 sleep 1 type 'The ferry takes long to come back'
press Return Escape
sed -i 's/"moves": 3/"moves": 4/' "$home"/fresh/cliffs.levels/Caves.*.level
sleep 20
press Escape
click 1060 160
click 1055 630
click 960 605
take notes

rm -rf "$home/Tilestride"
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

rm -rf "$home/Tilestride"
cp -r "$images/../../tests/formats/version_10" "$home/keep"
start "$home/keep/keep.ldtk"
press F5
window=$(timeout 30 xdotool search --sync --onlyvisible --name 'for Play')
take ldtk-set-up
mogrify -crop 616x626+0+0 +repage -strip "$images/ldtk-set-up.png"

rm -rf "$home/Tilestride"
cat >"$home/game.py" <<'CODE'
inside = [
    [1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 2, 0, 0, 0, 1],
    [1, 0, 0, 2, 0, 3, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 1],
    [1, 1, 1, 1, 4, 1, 1, 1],
]
outside = [
    [5, 5, 5, 5, 4, 5, 5, 5],
    [5, 0, 0, 0, 0, 0, 0, 5],
    [5, 0, 6, 6, 0, 0, 0, 5],
    [5, 0, 6, 6, 0, 0, 3, 5],
    [5, 5, 5, 5, 5, 5, 5, 5],
]
steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
CODE
start "$home/game.py"
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Import')
take grids

rm -rf "$home/Tilestride"
start "$home/fresh/courtyard.tilestride"
take courtyard
start "$home/fresh/isles.tilestride"
take isles
xdotool key ctrl+shift+n
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^New Level')
take shapes

rm -rf "$home/Tilestride"
cp -r "$images/../../sample_maps" "$home/village"
metals='enum {"name": "Metal", "values": ["wood","iron","gold"]}'
fields='{"name": "weight", "type": "integer", "value": 12, "least": 1, "most": 50}, '
fields+='{"name": "made of", "type": "choice", "value": "iron", "enum": "Metal"}, '
fields+='{"name": "loot", "type": "text", "value": ["rope","map"]}'
sed -i "s/^type {\"type\": \"Chest\", /$metals\n&\"properties\": [$fields], /" "$home/village/world.tilestride"
start "$home/village/world.tilestride"
press r
xdotool mousemove --window "$window" 662 440 mousedown 1 mousemove --window "$window" 730 484 mouseup 1
press ctrl+b
xdotool type Cottage
press Return
click 400 420
click 310 420
xdotool mousemove --window "$window" 690 460 click --repeat 2 1 sleep 1
take prefabs

press Escape ctrl+t
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Types')
click 80 92
take types

run_action() {
    xdotool key ctrl+shift+p sleep 1 type "$1"
    press Return
    sleep 1
}

rm -rf "$home/Tilestride"
start "$home/fresh/world.tilestride" --level Dungeon
click 70 368
click 830 211
take rules

# Each tile's number adds up its corners of water, clockwise from the top right.
rm -rf "$home/Tilestride"
corners=('32,0 32,16' '32,32 32,16' '0,32 0,16' '0,0 0,16')
sides=('16,0 32,32' '0,16 32,32' '0,0 16,32' '0,0 32,16')
marks=
for tile in {0..15}; do
    shapes=
    for corner in 0 1 2 3; do
        ((tile >> corner & 1)) || continue
        shapes+=" circle ${corners[corner]}"
        ((tile >> (corner + 1) % 4 & 1)) && shapes+=" rectangle ${sides[corner]}"
    done
    convert -size 32x32 'xc:#6cbf54' -fill '#3f8fd6' -draw "${shapes:-point 40,40}" "$home/tile$((tile + 10)).png"
    marks+="<wangtile tileid=\"$tile\" wangid=\"0,$((1 + tile % 2)),0,$((1 + tile / 2 % 2)),0,$((1 + tile / 4 % 2)),0,$((1 + tile / 8))\"/>"
done
montage "$home"/tile??.png -tile 4x4 -geometry +0+0 "$home/shore.png"
cat >"$home/lake.tmx" <<MAP
<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32">
<tileset firstgid="1" name="shore" tilewidth="32" tileheight="32" tilecount="16" columns="4">
<image source="shore.png" width="128" height="128"/><wangsets><wangset name="Lakes" type="corner">
<wangcolor name="Grass" color="#ffd040"/><wangcolor name="Water" color="#ff50a0"/>$marks</wangset></wangsets></tileset>
<layer id="1" name="ground" width="1" height="1"><data encoding="csv">1</data></layer></map>
MAP
start "$home/lake.tmx"
run_action 'Terrain Sets'
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Terrain Sets')
take terrains

rm -rf "$home/Tilestride"
start "$home/fresh/world.tilestride"
run_action 'New Transition'
xdotool key --delay 300 Tab Tab space
take_with_dialog layouts

# Two branches paint the same places of the town.
rm -rf "$home/Tilestride"
cp -r "$images/../../sample_maps" "$home/team"
world=$home/team/world.tilestride
in_team() {
    git -C "$home/team" -c user.name=Team -c user.email=team@tilestride.example "$@" >/dev/null
}
in_team init -b main
"$program" git-setup "$home/team" >/dev/null
in_team add -A
in_team commit -m 'Add the samples'
"$program" paint "$world" --level Dungeon --at 25,10,5,1 --tile Wall
"$program" diff "HEAD:$world" "$world" -o "$images/diff.png" >/dev/null
mogrify -resize 1280 -strip "$images/diff.png"
"$program" paint "$world" --level Dungeon --at 4,14,2,2 --tile Pool
start "$world" --level Dungeon
run_action 'Compare with the Last Commit'
press alt+Down
take compare
in_team checkout .
in_team checkout -b pond
"$program" paint "$world" --at 6,13,4,3 --at 24,16,2,1 --tile Water
in_team commit -am 'Dig a pond'
in_team checkout main
"$program" paint "$world" --at 7,14,4,2 --at 24,16,2,2 --tile Soil
in_team commit -am 'Plough a field'
in_team merge pond 2>/dev/null || true
rm -rf "$home/Tilestride"
start "$world"
run_action 'Settle Merge Conflicts'
take merge

rm -rf "$home/Tilestride"
mkdir -p "$home/Tilestride/scripts"
cp "$images/../../examples/scripts/cave.js" "$home/Tilestride/scripts"
start "$home/fresh/world.tilestride"
run_action 'Generate a Cave'
press Return
xdotool key ctrl+shift+j sleep 1
xdotool type 'project.selection.level.verdict()'
press Return Escape
take console

rm -rf "$home/Tilestride"
# These two pictures show the project's path.
game=/tmp/my-game
mkdir "$game"
trap 'kill $editor "$manager"; wait; rm -rf "$home" "$game"' EXIT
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
