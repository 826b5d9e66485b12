#!/usr/bin/env bash
# Takes the manual's screenshots on an empty X display of 1280×720: retake.sh PROGRAM [SCENE...]
set -euo pipefail

program=$(realpath "$1")
cd "$(dirname "$0")/scenes"
scenes=("${@:2}")
((${#scenes[@]})) || scenes=(*.sh)
openbox &
manager=$!
trap 'kill "$manager"; wait' EXIT
sleep 1
for scene in "${scenes[@]}"; do
    bash "${scene%.sh}.sh" "$program"
done
