#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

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
take prefab-copies
mogrify -crop 1040x520+224+60 +repage -strip "$images/prefab-copies.png"
xdotool mousemove --window "$window" 690 460 click --repeat 2 1 sleep 1
take prefabs
mogrify -crop 748x580+224+60 +repage -strip "$images/prefabs.png"

press Escape ctrl+t
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Types')
click 80 92
take types
