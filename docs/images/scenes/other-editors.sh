#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

"$program" export "$home/samples/world.tilestride" --level Inn --format tmx -o "$home/inn.tmx" >/dev/null 2>&1
start "$home/inn.tmx"
take from-tiled

"$program" export "$home/samples/cliffs.tilestride" --format ldtk -o "$home/cliffs.ldtk" >/dev/null 2>&1
start "$home/cliffs.ldtk"
take from-ldtk
