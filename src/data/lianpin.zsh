#compdef lianpin

local context state state_descr line
typeset -A opt_args

_arguments -S \
    '--level=[how large a board]:level:(1 2 3 4)' \
    '--size=[columns by rows]:WxH: ' \
    '--seed=[the same seed gives the same board]:seed: ' \
    '--board=[play the first board in a file, or this one]:file or board:_files' \
    '--empty=[what marks an empty cell]:characters, or a word:(space none)' \
    '--kinds=[kinds of tile]:1 to 48: ' \
    '--shift=[how tiles close up]:rule:(none down up left right apart-rows middle-row apart-columns middle-column shear-rows shear-columns outward inward)' \
    '--shape=[the outline of the board]:shape:(full heart ring diamond cross pyramid butterfly hourglass frame islands)' \
    '--tiles=[the tile set]:set:(auto drawn mahjong emoji hanzi symbols letters)' \
    '--picture=[a built-in picture, or a PNG, JPEG or WebP file]:picture:->picture' \
    '--walk=[scramble by random slides]:slides: ' \
    '--count=[how many boards to print]:count: ' \
    '--solution[also print the moves that clear each board]' \
    '--time=[the longest to spend on each board]:seconds: ' \
    '--blank-first[the goal is 0 1 2 ...]' \
    '--optimal[prove the solution shortest]' \
    '--bfs[use breadth-first search]' \
    '--method[solve row by row, as a person would]' \
    '--solves[list your speed solves]' \
    '--rival=[race the computer, or the ghost of your best]:strength:(1 2 3 4 5 best)' \
    '--auto[start auto-solve at once]' \
    '--speed=[auto-solve and replay speed]:moves a second: ' \
    '--graphics=[real pixels]:kind:(auto kitty sixel off)' \
    '--ascii[send only ASCII]' \
    '--no-color[send no colour]' \
    '--no-animation[no gliding or fading]' \
    '--no-mouse[leave the mouse to the terminal]' \
    '--sound[ring the bell on a click and a win]' \
    '--lang=[the language]:language:(en zh)' \
    '--max-players=[players on a host at once]:players: ' \
    '--max-seats=[connections for one player]:seats: ' \
    '--idle=[disconnect an idle player after]:seconds: ' \
    '(- *)--help[print the help]' \
    '(- *)--version[print the version]' \
    '1:command:(link slide arcade speed riddle daily resume watch replay deal moves solve history export verify host admin)' \
    '*:argument:->argument' && return

case $state:$line[1]:$#line in
picture:*)
    _alternative 'files:file:_files' \
        'pictures:picture:(numbers panda lighthouse rocket balloons reef pagoda fox train)'
    ;;
argument:deal:2) compadd link slide riddle ;;
argument:(daily|solve):2) compadd link slide ;;
argument:moves:2) compadd link ;;
argument:(moves|solve|replay|verify):*) _files ;;
argument:(host|admin):2) _files -/ ;;
argument:admin:3) compadd who players games rename ban unban remove unrank prune backup check close open restore ;;
argument:admin:4) _files ;;
esac
