#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

start "$home/samples/world.tilestride" --level Dungeon
click 1022 302
take pieces
press alt+3 m
xdotool key ctrl+shift+g
take world
