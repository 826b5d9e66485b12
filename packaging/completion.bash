# shellcheck shell=bash
# Commands and options are taken from the program's own help.

_tilestride() {
    local program=$1 word=$2 previous=$3 command=() words=''
    local commands
    commands=$("$program" --help | awk '/^Commands/ { listed = 1; next } !NF { listed = 0 } listed { printf "%s ", $1 }')
    if ((COMP_CWORD > 1)) && [[ " $commands" == *" ${COMP_WORDS[1]} "* ]]; then
        command=("${COMP_WORDS[1]}")
    fi
    case $previous in
    --format) words='png room chars source pico8 binary u4 tmx tmj ldtk baked game godot' ;;
    --from) words='png room chars source pico8 binary u4 tmx tmj ldtk tileset world' ;;
    --as) words='levels layers' ;;
    --movement) words='walk step platformer fly' ;;
    --legend) words='platformer sokoban ultima4' ;;
    *)
        if [[ $word == -* ]]; then
            words=$("$program" "${command[@]}" --help | grep -E '^ +-' | grep -oE -- '--[a-z-]+')
        elif ((COMP_CWORD == 1)); then
            words=$commands
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    if ((COMP_CWORD == 1)) || [[ $previous == --legend ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

complete -o default -F _tilestride tilestride
