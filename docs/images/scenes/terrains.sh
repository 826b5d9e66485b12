#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

# Each tile's number adds up its corners of water, clockwise from the top right.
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
<map orientation="orthogonal" width="14" height="8" tilewidth="32" tileheight="32">
<tileset firstgid="1" name="shore" tilewidth="32" tileheight="32" tilecount="16" columns="4">
<image source="shore.png" width="128" height="128"/><wangsets><wangset name="Lakes" type="corner">
<wangcolor name="Grass" color="#ffd040"/><wangcolor name="Water" color="#ff50a0"/>$marks</wangset></wangsets></tileset>
<layer id="1" name="ground" width="14" height="8"><data encoding="csv">$(printf '1,%.0s' {1..111})1</data></layer></map>
MAP
start "$home/lake.tmx"
click 851 607
click 1070 143
xdotool mousemove --window "$window" 380 280 mousedown 1
for point in '570 280' '570 375' '430 375' '430 325' '760 325' '760 425'; do
    xdotool sleep 0.3 mousemove --window "$window" "${point% *}" "${point#* }"
done
xdotool sleep 0.3 mouseup 1
take terrain-brush
mogrify -crop 1040x520+224+58 +repage -strip "$images/terrain-brush.png"
run_action 'Terrain Sets'
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Terrain Sets')
take terrains
