#!/usr/bin/env bash
# shellcheck source=docs/images/stage.sh
. "$(dirname "$0")/../stage.sh"

# Two branches paint the same places of the town.
cp -r "$images/../../sample_maps" "$home/team"
world=$home/team/world.tilestride
in_team() {
    git -C "$home/team" -c user.name=Team -c user.email=team@tilestride.example "$@" >/dev/null
}
in_team init -b main
"$program" git-setup "$home/team" >/dev/null
in_team add -A
in_team commit -m 'Add the samples'
"$program" paint "$world" --level Dungeon --at 25,10,5,1 --tile Wall
"$program" diff "HEAD:$world" "$world" -o "$images/diff.png" >/dev/null
mogrify -resize 1280 -strip "$images/diff.png"
"$program" paint "$world" --level Dungeon --at 4,14,2,2 --tile Pool
start "$world" --level Dungeon
run_action 'Compare with the Last Commit'
press alt+Down
take compare
in_team checkout .
in_team checkout -b pond
"$program" paint "$world" --at 6,13,4,3 --at 24,16,2,1 --tile Water
in_team commit -am 'Dig a pond'
in_team checkout main
"$program" paint "$world" --at 7,14,4,2 --at 24,16,2,2 --tile Soil
in_team commit -am 'Plough a field'
in_team merge pond 2>/dev/null || true
forget_settings
start "$world"
run_action 'Settle Merge Conflicts'
take merge
