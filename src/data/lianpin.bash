# shellcheck shell=bash
# Bash completion for lianpin.

_lianpin() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local words='' paths=''

    # Bash makes three words of --option=value.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    case $previous in
    --level) words='1 2 3 4' ;;
    --shift)
        words='none down up left right apart-rows middle-row apart-columns middle-column
            shear-rows shear-columns outward inward'
        ;;
    --shape) words='full heart ring diamond cross pyramid butterfly hourglass frame islands' ;;
    --tiles) words='auto drawn mahjong emoji hanzi symbols letters' ;;
    --graphics) words='auto kitty sixel off' ;;
    --rival) words='1 2 3 4 5 best' ;;
    --lang) words='en zh' ;;
    --picture) words='numbers panda lighthouse rocket balloons reef pagoda fox train' paths='file' ;;
    --empty) words='space none' ;;
    --board) paths='file' ;;
    --size | --seed | --kinds | --walk | --count | --time | --speed | --max-* | --idle) ;;
    *)
        if [[ $current == -* ]]; then
            words='--level --size --seed --board --kinds --shift --shape --tiles --picture --walk
                --count --solution --time --blank-first --optimal --bfs --auto --speed --ascii
                --no-color --no-animation --no-mouse --sound --lang --graphics --max-players
                --max-seats --idle --method --solves --rival --empty --help --version'
        else
            case $COMP_CWORD:${COMP_WORDS[1]} in
            1:*)
                words='link slide arcade speed riddle daily resume watch replay
                    deal moves solve history export verify host admin'
                ;;
            2:deal) words='link slide riddle' ;;
            2:daily | 2:solve) words='link slide' ;;
            2:moves) words='link' ;;
            *:moves | *:solve | *:replay | *:verify) paths='file' ;;
            *:host | 2:admin) paths='directory' ;;
            3:admin)
                words='who players games rename ban unban remove unrank prune
                    backup check close open restore'
                ;;
            4:admin) paths='file' ;;
            esac
        fi
        ;;
    esac

    COMPREPLY=()
    local match
    while IFS= read -r match; do
        COMPREPLY+=("$match")
    done < <(compgen -W "$words" ${paths:+-A "$paths"} -- "$current")
}

complete -o filenames -F _lianpin lianpin
