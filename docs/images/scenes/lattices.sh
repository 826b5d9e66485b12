#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

start "$home/samples/courtyard.tilestride"
take courtyard
start "$home/samples/isles.tilestride"
take isles
xdotool key ctrl+shift+n
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^New Level')
take shapes
