/* Parsed by hand, because getopt_long accepts abbreviations, and every new option would then
 * break somebody's script. */
#include "cli/options.h"

#include "base/array.h"
#include "core/modes/modes.h"
#include "core/playback.h"
#include "core/slide/deal.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_PLAIN_WORDS = 10 /* a name may be eight */,
    HOST_SEATS_EACH = 3,
    HOST_SEATS = 250,
    HOST_IDLE_SECONDS = 30 * 60,
};

struct parser {
    struct options *options;
    char *const *words;
    int count, next;
    const char *plain[MAX_PLAIN_WORDS]; /* the words that are no options */
    int plain_count;
    unsigned puzzles; /* that the command can be about */
    struct problem *problem;
};

struct given {
    const char *option, *value;
    struct problem *problem;
};

static bool read_int(struct given given, int low, int high, int *number)
{
    return text_to_int(given.value, low, high, number) ||
           REFUSE(given.problem, 0, "--%s takes a number from %d to %d, not '%.40s'", given.option,
                  low, high, given.value);
}

static bool read_u64(struct given given, unsigned low, uint64_t *number)
{
    return (text_to_u64(given.value, number) && *number >= low) ||
           REFUSE(given.problem, 0, "--%s takes a number from %u to 2^64-1, not '%.40s'",
                  given.option, low, given.value);
}

/* The place of the value in `names`, from `first` on; -1 if it is not there. */
static int read_name(struct given given, const char *const *names, int first, int count)
{
    int found = array_find_name(names, count, given.value);
    if (found >= first)
        return found;
    struct text list = {0};
    for (int i = first; i < count; i++)
        text_addf(&list, "%s%s", i == first ? "" : i < count - 1 ? ", " : " or ", names[i]);
    problem_describe(given.problem, 0, "--%s takes %s, not '%.40s'", given.option,
                     text_string(&list), given.value);
    text_free(&list);
    return -1;
}

static bool read_setting(struct given given, enum setting setting, int first, struct launch *launch)
{
    const struct setting_info *info = &setting_table[setting];
    launch->overrides.values[setting] = read_name(given, info->choices, first, info->choice_count);
    return launch->overrides.values[setting] >= 0;
}

static bool read_size(struct given given, struct rules *rules)
{
    const char *cursor = given.value;
    uint64_t width;
    if (!text_read_number(&cursor, INT16_MAX, &width) || (*cursor != 'x' && *cursor != 'X') ||
        !text_to_int(cursor + 1, 0, INT16_MAX, &rules->height))
        return REFUSE(given.problem, 0, "--size takes columns by rows, as in 8x6, not '%.40s'",
                      given.value);
    rules->width = (int)width;
    return true;
}

static bool read_seconds(struct given given, double *seconds)
{
    char *end;
    *seconds = strtod(given.value, &end);
    return (*end == '\0' && *seconds > 0 && *seconds <= 1e9) ||
           REFUSE(given.problem, 0, "--time takes a number of seconds above 0, not '%.40s'",
                  given.value);
}

static bool read_rival(struct given given, struct launch *launch)
{
    int strength = 0;
    launch->races_best = strcmp(given.value, "best") == 0;
    if (!launch->races_best && !text_to_int(given.value, 1, RIVAL_STRENGTHS, &strength))
        return REFUSE(given.problem, 0,
                      "--rival takes a strength from 1 to %d, or best, not '%.40s'",
                      RIVAL_STRENGTHS, given.value);
    launch->rules = rules_with_rival(launch->rules, strength);
    return true;
}

static void set_switch(struct options *options, enum option option)
{
    struct launch *launch = &options->launch;
    options->solution |= option == OPTION_SOLUTION;
    options->blank_first |= option == OPTION_BLANK_FIRST;
    options->optimal |= option == OPTION_OPTIMAL;
    options->bfs |= option == OPTION_BFS;
    options->method |= option == OPTION_METHOD;
    launch->auto_solve |= option == OPTION_AUTO;
    launch->ascii |= option == OPTION_ASCII;
    launch->no_color |= option == OPTION_NO_COLOR;
    if (option == OPTION_NO_ANIMATION)
        launch->overrides.values[SETTING_ANIMATION] = 0;
    if (option == OPTION_NO_MOUSE)
        launch->overrides.values[SETTING_MOUSE] = 0;
    if (option == OPTION_METHOD)
        launch->overrides.values[SETTING_METHOD] = 1;
    if (option == OPTION_SOUND)
        launch->overrides.values[SETTING_SOUND] = 1;
}

static bool option_set(struct options *options, enum option option, const char *value,
                       struct problem *problem)
{
    struct given given = {option_table[option].name, value, problem};
    struct launch *launch = &options->launch;
    struct rules *rules = &launch->rules;
    int choice;
    options->given[option] = true;
    switch (option) {
    case OPTION_LEVEL:
        return read_int(given, 1, LEVEL_COUNT, &launch->level);
    case OPTION_SIZE:
        return read_size(given, rules);
    case OPTION_SEED:
        rules->origin = ORIGIN_CHOSEN;
        return read_u64(given, 0, &rules->seed);
    case OPTION_BOARD:
        options->board_file = value;
        return true;
    case OPTION_KINDS:
        return read_int(given, 1, LINK_MAX_KINDS, &rules->kinds);
    case OPTION_SHIFT:
        choice = read_name(given, link_shift_names, 0, SHIFT_COUNT);
        rules->shift = (enum link_shift)choice;
        return choice >= 0;
    case OPTION_SHAPE:
        choice = read_name(given, link_shape_names, 0, SHAPE_COUNT);
        rules->shape = (enum link_shape)choice;
        return choice >= 0;
    case OPTION_TILES:
        return read_setting(given, SETTING_TILES, 0, launch);
    case OPTION_GRAPHICS:
        return read_setting(given, SETTING_GRAPHICS, 0, launch);
    case OPTION_PICTURE:
        launch->picture = value;
        return true;
    case OPTION_WALK:
        rules->walks = true;
        return read_int(given, 0, SLIDE_MAX_WALK, &rules->walk);
    case OPTION_RIVAL:
        return read_rival(given, launch);
    case OPTION_COUNT:
        return read_u64(given, 1, &options->count);
    case OPTION_TIME:
        return read_seconds(given, &options->seconds);
    case OPTION_SPEED:
        return read_int(given, 1, PLAYBACK_MAX_SPEED, &launch->speed);
    case OPTION_MAX_PLAYERS:
        return read_int(given, 1, 100000, &launch->host.seats);
    case OPTION_MAX_SEATS:
        return read_int(given, 1, 100000, &launch->host.seats_each);
    case OPTION_IDLE:
        return read_int(given, 1, 1000000, &launch->host.idle_seconds);
    case OPTION_LANG:
        return read_setting(given, SETTING_LANGUAGE, LANGUAGE_ENGLISH, launch);
    default:
        set_switch(options, option);
        return true;
    }
}

static bool take_option(struct parser *parser, const char *word)
{
    size_t length = strcspn(word, "=");
    const char *value = word[length] ? word + length + 1 : NULL;
    for (enum option option = 0; option < OPTION_TOTAL && word[1] == '-'; option++) {
        const struct option_info *info = &option_table[option];
        if (strlen(info->name) + 2 != length || strncmp(word + 2, info->name, length - 2) != 0)
            continue;
        if (value && !info->value)
            return REFUSE(parser->problem, 0, "--%s takes no value", info->name);
        if (!value && info->value && parser->next < parser->count)
            value = parser->words[parser->next++];
        if (info->value && (!value || !*value))
            return REFUSE(parser->problem, 0, "--%s needs a value: %s", info->name, info->value);
        return option_set(parser->options, option, value, parser->problem);
    }
    return REFUSE(parser->problem, 0, "unknown option '%.40s'; see lianpin --help", word);
}

static bool take_words(struct parser *parser)
{
    bool options_ended = false;
    while (parser->next < parser->count) {
        const char *word = parser->words[parser->next++];
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            if (parser->plain_count < MAX_PLAIN_WORDS)
                parser->plain[parser->plain_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (!take_option(parser, strcmp(word, "-h") == 0 ? "--help" : word)) {
            return false;
        }
    }
    return true;
}

static bool take_puzzle_word(struct parser *parser, const struct command_info *command)
{
    const char *choices = command->puzzle_words == FOR_BOTH ? "link or slide" : "link";
    bool is_deal = parser->options->command == COMMAND_DEAL;
    if (is_deal)
        choices = "link or slide, or riddle";
    if (!parser->plain[1])
        return REFUSE(parser->problem, 0, "%s needs a game: %s", command->name, choices);
    if (is_deal && strcmp(parser->plain[1], riddle_mode.game_name) == 0) {
        parser->options->lists_riddles = true;
        return true;
    }
    int puzzle = array_find_name(puzzle_names, PUZZLE_COUNT, parser->plain[1]);
    if (puzzle < 0 || !(command->puzzle_words >> puzzle & 1))
        return REFUSE(parser->problem, 0, "%s takes %s, not '%.40s'", command->name, choices,
                      parser->plain[1]);
    parser->puzzles = 1U << puzzle;
    return true;
}

/* To replay, a word of digits is an id; a file of such a name is written ./12. */
static bool take_game_id(struct options *options, struct problem *problem)
{
    const char *word = options->operand;
    uint64_t id;
    if (!word || (options->command != COMMAND_EXPORT &&
                  (options->command != COMMAND_REPLAY || word[strspn(word, "0123456789")])))
        return true;
    if (!text_to_u64(word, &id) || id == 0 || id > INT64_MAX)
        return REFUSE(problem, 0, "'%.40s' is no game's id; lianpin history lists them", word);
    options->launch.game_id = (int64_t)id;
    options->operand = NULL;
    return true;
}

static bool take_riddle_number(struct options *options, struct problem *problem)
{
    const char *word = options->operand;
    if (options->command != COMMAND_RIDDLE || !word)
        return true;
    options->operand = NULL;
    return text_to_int(word, 1, riddle_mode.last_number, &options->launch.rules.number) ||
           REFUSE(problem, 0, "a riddle's number is 1 to %d, not '%.40s'", riddle_mode.last_number,
                  word);
}

/* ssh drops the quotes round a name with spaces, so the rest of the words are the name. Returns how
 * many there were. */
static int take_name(struct parser *parser)
{
    struct options *options = parser->options;
    int count = 0;
    for (size_t length = 0; count + 2 < MAX_PLAIN_WORDS && parser->plain[count + 1]; count++) {
        text_format(options->launch.watched + length, sizeof options->launch.watched - length,
                    count ? " %s" : "%s", parser->plain[count + 1]);
        length = strlen(options->launch.watched);
    }
    return count;
}

static bool take_command(struct parser *parser)
{
    struct options *options = parser->options;
    if (!parser->plain[0])
        return true;
    for (enum command_id command = COMMAND_HOME + 1; (int)command < COMMAND_COUNT; command++)
        if (strcmp(command_table[command].name, parser->plain[0]) == 0)
            options->command = command;
    if (options->command == COMMAND_HOME)
        return REFUSE(parser->problem, 0, "unknown command '%.40s'; see lianpin --help",
                      parser->plain[0]);
    const struct command_info *command = &command_table[options->command];
    if (options->command == COMMAND_LINK || options->command == COMMAND_SLIDE)
        parser->puzzles = options->command == COMMAND_LINK ? FOR_LINK : FOR_SLIDE;
    if (options->command == COMMAND_ARCADE || options->command == COMMAND_RIDDLE)
        parser->puzzles = FOR_LINK;
    if (options->command == COMMAND_SPEED)
        parser->puzzles = FOR_SLIDE;
    if (command->puzzle_words && !take_puzzle_word(parser, command))
        return false;
    int used = command->puzzle_words ? 2 : 1;
    if (options->command == COMMAND_WATCH)
        used += take_name(parser);
    else if (command->operand)
        options->operand = parser->plain[used++];
    if ((options->command == COMMAND_HOST || options->command == COMMAND_ADMIN) &&
        !options->operand)
        return REFUSE(parser->problem, 0, "%s needs the directory that holds its database",
                      command->name);
    for (int i = 0; i < ADMIN_WORDS && options->command == COMMAND_ADMIN; i++)
        options->admin_words[i] = parser->plain[used++];
    if (parser->plain[used])
        return REFUSE(parser->problem, 0, "unexpected argument '%.40s'", parser->plain[used]);
    return true;
}

static bool check_options_fit(const struct parser *parser)
{
    static const enum option replaced_by_board[] = {OPTION_SIZE, OPTION_KINDS, OPTION_SHAPE,
                                                    OPTION_WALK};
    static const enum option replaced_by_ghost[] = {OPTION_SEED, OPTION_BOARD, OPTION_KINDS,
                                                    OPTION_SHAPE, OPTION_WALK};
    const struct options *options = parser->options;
    const struct command_info *command = &command_table[options->command];
    for (enum option option = 0; option < OPTION_TOTAL; option++) {
        const struct option_info *info = &option_table[option];
        if (!options->given[option] ||
            (info->commands >> options->command & 1 && info->puzzles & parser->puzzles &&
             (!options->lists_riddles || option == OPTION_LANG)))
            continue;
        if (options->command == COMMAND_HOME)
            return REFUSE(parser->problem, 0, "--%s needs a command; see lianpin --help",
                          info->name);
        return REFUSE(parser->problem, 0, "--%s does not go with '%s%s%s'", info->name,
                      command->name, command->puzzle_words ? " " : "",
                      command->puzzle_words ? parser->plain[1] : "");
    }
    for (int i = 0; i < COUNT_OF(replaced_by_board) && options->board_file; i++)
        if (options->given[replaced_by_board[i]])
            return REFUSE(parser->problem, 0, "--%s does not go with --board",
                          option_table[replaced_by_board[i]].name);
    for (int i = 0; i < COUNT_OF(replaced_by_ghost) && options->launch.races_best; i++)
        if (options->given[replaced_by_ghost[i]])
            return REFUSE(parser->problem, 0, "--%s does not go with --rival best",
                          option_table[replaced_by_ghost[i]].name);
    if (options->given[OPTION_RIVAL] && options->given[OPTION_AUTO])
        return REFUSE(parser->problem, 0, "--auto does not go with --rival");
    if (options->method && (options->optimal || options->bfs))
        return REFUSE(parser->problem, 0, "--%s does not go with --method",
                      options->bfs ? "bfs" : "optimal");
    return true;
}

bool options_parse(struct options *options, int count, char *const *words, struct problem *problem)
{
    *options = (struct options){.count = 1,
                                .launch = {.rules.mode = &free_play_mode,
                                           .overrides = settings_unset(),
                                           .host = {.seats = HOST_SEATS,
                                                    .seats_each = HOST_SEATS_EACH,
                                                    .idle_seconds = HOST_IDLE_SECONDS}}};
    struct parser parser = {options, words, count, .puzzles = FOR_BOTH, .problem = problem};
    if (!take_words(&parser))
        return false;
    if (options->given[OPTION_HELP] || options->given[OPTION_VERSION]) {
        options->command = options->given[OPTION_HELP] ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    if (!take_command(&parser) || !check_options_fit(&parser) || !take_game_id(options, problem) ||
        !take_riddle_number(options, problem))
        return false;

    struct launch *launch = &options->launch;
    launch->rules.puzzle = parser.puzzles == FOR_SLIDE ? PUZZLE_SLIDE : PUZZLE_LINK;
    if (!options->given[OPTION_SIZE])
        rules_set_level(&launch->rules, launch->level ? launch->level : DEFAULT_LEVEL);
    return rules_check(&launch->rules, problem);
}
