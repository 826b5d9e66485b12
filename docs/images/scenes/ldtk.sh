#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

cp -r "$images/../../tests/formats/version_10" "$home/keep"
start "$home/keep/keep.ldtk"
press F5
window=$(timeout 30 xdotool search --sync --onlyvisible --name 'for Play')
take ldtk-set-up
mogrify -crop 616x626+0+0 +repage -strip "$images/ldtk-set-up.png"
