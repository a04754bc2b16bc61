# shellcheck shell=sh
# For the scripts that try an installed game: a scratch folder, and the trial.
scratch=$(mktemp -d)
terminal() {
    tmux -u -S "$scratch/tmux" -f /dev/null "$@"
}
trap 'terminal kill-server 2>/dev/null || true; rm -rf "$scratch"' EXIT

fail() {
    echo "$0: $*" >&2
    exit 1
}

# plays WORDS-TO-WAIT-FOR ARGUMENT...
plays() {
    words=$1
    shift
    games=$((${games:-0} + 1))
    terminal new-session -d -s "game$games" -x 80 -y 24 "$program" "$@"
    for _ in $(seq 300); do
        if terminal capture-pane -p -t "game$games" | grep -q "$words"; then return; fi
        sleep 0.1
    done
    fail "lianpin $* never showed $words"
}

# try_installed PROGRAM SHARE-FOLDER ZSH-FOLDER
try_installed() {
    program=$1
    cd /
    unset LC_ALL LC_CTYPE LC_MESSAGES LANGUAGE XDG_DATA_HOME
    export HOME="$scratch" LANG=C.UTF-8
    plays Solved link --level 1 --auto --speed 1000
    plays Solved slide --auto --speed 1000
    plays 连连看 link --lang zh
    man -M "$2/man" lianpin | grep -q 'sliding puzzle' || fail 'no English manual'
    MANPATH=$2/man man -L zh_CN.UTF-8 lianpin | grep -q 连连看 || fail 'no Chinese manual'
    for file in bash-completion/completions/lianpin "$3/_lianpin" lianpin/sshd.conf \
        lianpin/banner; do
        [ -s "$2/$file" ] || fail "$file is not installed"
    done
}
