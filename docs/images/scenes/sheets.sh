#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

art=$home/samples/art/world.png
mkdir "$home/plants"
for plant in oak:32x34+0 apple:32x34+32 cherry:32x34+64 fir:32x34+96 bush:16x16+128 rock:16x16+160; do
    convert "$art" -crop "${plant#*:}+544" +repage "$home/plants/${plant%:*}.png"
done
start "$home/samples/world.tilestride"
press alt+2
click 100 478
run_action 'Add Folder of Images'
xdotool type "$home/plants"
press Return
sleep 1
take folder
mogrify -crop 480x188+784+58 +repage -strip "$images/folder.png"

# A paint program erases the oak.
forget_settings
start "$home/samples/world.tilestride"
press alt+3
mogrify -region 32x36+0+544 -alpha transparent "$art"
sleep 8
click 1060 110
take sheet-changed
mogrify -crop 1040x588+224+58 +repage -strip "$images/sheet-changed.png"
