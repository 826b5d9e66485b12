#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

start
take welcome

start "$home/samples/world.tilestride"
click 1072 143
take editor
