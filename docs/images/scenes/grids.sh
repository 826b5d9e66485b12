#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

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
