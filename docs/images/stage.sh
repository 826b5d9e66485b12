# shellcheck shell=bash
# What every scene starts with: a new home with a copy of the samples, and words for driving the program.
set -euo pipefail

program=$1
images=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
home=$(mktemp -d)
export HOME=$home XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home
cp -r "$images/../../sample_maps" "$home/samples"
editor=
litter=("$home")
trap 'stop; rm -rf "${litter[@]}"' EXIT

stop() {
    [[ $editor ]] || return 0
    kill "$editor"
    wait "$editor" || true
    editor=
}

forget_settings() {
    stop
    rm -rf "$home/Tilestride"
}

start() {
    stop
    "$program" "$@" &
    editor=$!
    window=$(timeout 30 xdotool search --sync --onlyvisible --pid "$editor" --name Tilestride)
    sleep 2
}

press() {
    xdotool key --delay 500 "$@"
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" click 1 sleep 0.5
}

take() {
    xdotool mousemove 0 0 sleep 1
    import -window "$window" -strip "$images/$1.png"
}

take_with_dialog() {
    xdotool mousemove 0 0 sleep 1
    import -window root -strip "$images/$1.png"
}

crop() {
    mogrify -crop "$2" +repage -strip "$images/$1.png"
}

drag() {
    xdotool mousemove --window "$window" "$1" "$2" mousedown "${5:-1}" sleep 0.2 \
        mousemove --window "$window" "$3" "$4" sleep 0.2 mouseup "${5:-1}" sleep 0.5
}

run_action() {
    xdotool key ctrl+shift+p sleep 1 type "$1"
    press Return
    sleep 1
}
