/* The command line is parsed by hand, because getopt_long accepts abbreviations, and every new
 * option would then break somebody's script. */
#include "cli/options.h"

#include "base/array.h"
#include "core/modes/modes.h"
#include "core/notation/lines.h"
#include "core/playback.h"
#include "core/slide/deal.h"
#include "store/host/seats.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PLAIN_WORDS = 10, /* a player's name may take eight of them */
    HOST_SEATS_EACH = 3,
    HOST_SEATS = 250,
    HOST_IDLE_SECONDS = 30 * 60,
};

struct parser {
    struct options *options;
    char *const *words;
    int count, next;
    const char *plain[MAX_PLAIN_WORDS]; /* the words that are not options */
    int plain_count;
    unsigned puzzles; /* that the command can be about */
    struct problem *problem;
};

/* An option and its value as they were written, and the place to describe a bad value. */
struct given {
    const char *option, *value;
    struct problem *problem;
};

static bool read_int(struct given given, int low, int high, int *number)
{
    if (text_to_int(given.value, low, high, number))
        return true;
    return REFUSE(given.problem, 0, "--%s takes a number from %d to %d, not '%.40s'", given.option,
                  low, high, given.value);
}

static bool read_u64(struct given given, unsigned low, uint64_t *number)
{
    if (text_to_u64(given.value, number) && *number >= low)
        return true;
    return REFUSE(given.problem, 0, "--%s takes a number from %u to 2^64-1, not '%.40s'",
                  given.option, low, given.value);
}

/* The place of the value in `names`, from `first` on; -1 if it is not there. */
static int read_name(struct given given, const char *const *names, int first, int count)
{
    int found = array_find_name(names, count, given.value);
    if (found >= first)
        return found;
    struct text list = {0};
    text_addf(&list, "%s", names[first]);
    for (int i = first + 1; i < count; i++)
        text_addf(&list, "%s%s", i < count - 1 ? ", " : " or ", names[i]);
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
    if (*end == '\0' && *seconds > 0 && *seconds <= 1e9)
        return true;
    return REFUSE(given.problem, 0, "--time takes a number of seconds above 0, not '%.40s'",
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

static bool read_empty(struct given given, struct options *options)
{
    const char *marks = given.value;
    if (strcmp(marks, "space") == 0)
        marks = " ";
    else if (strcmp(marks, "none") == 0)
        marks = "";
    text_sanitize(text_format(options->empty, sizeof options->empty, "%s", marks));
    if (strcmp(options->empty, marks) != 0)
        return REFUSE(given.problem, 0, "--empty takes up to %zu bytes of printable text",
                      sizeof options->empty - 1);
    line_make_plain(options->empty);
    return true;
}

/* Most switches need nothing but their place in `given`. These ones are for the screens. */
static void apply_switches(struct options *options)
{
    const bool *given = options->given;
    struct launch *launch = &options->launch;
    launch->auto_solve = given[OPTION_AUTO];
    launch->ascii = given[OPTION_ASCII];
    launch->no_color = given[OPTION_NO_COLOR];
    if (given[OPTION_NO_ANIMATION])
        launch->overrides.values[SETTING_ANIMATION] = 0;
    if (given[OPTION_NO_MOUSE])
        launch->overrides.values[SETTING_MOUSE] = 0;
    if (given[OPTION_METHOD])
        launch->overrides.values[SETTING_METHOD] = 1;
    if (given[OPTION_SOUND])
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
    case OPTION_EMPTY:
        return read_empty(given, options);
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
        return read_int(given, 1, MOST_SEATS, &launch->host.seats);
    case OPTION_MAX_SEATS:
        return read_int(given, 1, MOST_SEATS, &launch->host.seats_each);
    case OPTION_IDLE:
        return read_int(given, 1, 1000000, &launch->host.idle_seconds);
    case OPTION_LANG:
        return read_setting(given, SETTING_LANGUAGE, LANGUAGE_ENGLISH, launch);
    default:
        assert(!option_table[option].value);
        return true;
    }
}

/* Returns the option that the first `length` bytes of the word name, or OPTION_TOTAL. */
static enum option find_option(const char *word, size_t length)
{
    if (!text_starts_with(word, "--"))
        return OPTION_TOTAL;
    for (enum option option = 0; option < OPTION_TOTAL; option++) {
        const char *name = option_table[option].name;
        if (strlen(name) + 2 == length && text_starts_with(word + 2, name))
            return option;
    }
    return OPTION_TOTAL;
}

/* A value follows an equals sign, or else is the next word. */
static bool take_option(struct parser *parser, const char *word)
{
    if (strcmp(word, "-h") == 0)
        word = "--help";
    size_t length = strcspn(word, "=");
    enum option option = find_option(word, length);
    if (option == OPTION_TOTAL)
        return REFUSE(parser->problem, 0, "unknown option '%.40s'; see lianpin --help", word);
    const struct option_info *info = &option_table[option];
    const char *value = "";
    if (word[length] == '=' && !info->value)
        return REFUSE(parser->problem, 0, "--%s takes no value", info->name);
    if (word[length] == '=')
        value = word + length + 1;
    else if (info->value && parser->next < parser->count)
        value = parser->words[parser->next++];
    if (info->value && !*value)
        return REFUSE(parser->problem, 0, "--%s needs a value: %s", info->name, info->value);
    return option_set(parser->options, option, value, parser->problem);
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
        } else if (!take_option(parser, word)) {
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

/* The operand of some commands is a number. For `replay` it is an id if it is all digits, and else
 * a file, so a file called 12 is written ./12. */
static bool take_number(struct options *options, struct problem *problem)
{
    const char *word = options->operand;
    uint64_t id;
    if (!word)
        return true;
    bool is_digits = word[strspn(word, "0123456789")] == '\0';
    if (options->command == COMMAND_RIDDLE) {
        if (!text_to_int(word, 1, riddle_mode.last_number, &options->launch.rules.number))
            return REFUSE(problem, 0, "a riddle's number is 1 to %d, not '%.40s'",
                          riddle_mode.last_number, word);
        options->operand = NULL;
    } else if (options->command == COMMAND_EXPORT ||
               (options->command == COMMAND_REPLAY && is_digits)) {
        if (!text_to_u64(word, &id) || id == 0 || id > INT64_MAX)
            return REFUSE(problem, 0, "'%.40s' is no game's id; lianpin history lists them", word);
        options->launch.game_id = (int64_t)id;
        options->operand = NULL;
    }
    return true;
}

/* ssh drops the quotes round a name with spaces, so the rest of the words are the name. Returns how
 * many there were. */
static int take_name(struct parser *parser)
{
    struct launch *launch = &parser->options->launch;
    int count = 0;
    while (count + 2 < MAX_PLAIN_WORDS && parser->plain[count + 1]) {
        size_t length = strlen(launch->watched);
        text_format(launch->watched + length, sizeof launch->watched - length, "%s%s",
                    count > 0 ? " " : "", parser->plain[count + 1]);
        count++;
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
    if (options->command == COMMAND_LINK || options->command == COMMAND_ARCADE ||
        options->command == COMMAND_RIDDLE)
        parser->puzzles = FOR_LINK;
    else if (options->command == COMMAND_SLIDE || options->command == COMMAND_SPEED)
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
    if (options->command == COMMAND_ADMIN)
        for (int i = 0; i < ADMIN_WORDS; i++)
            options->admin_words[i] = parser->plain[used++];
    if (parser->plain[used])
        return REFUSE(parser->problem, 0, "unexpected argument '%.40s'", parser->plain[used]);
    return true;
}

static bool goes_with_command(const struct parser *parser, enum option option)
{
    const struct option_info *info = &option_table[option];
    if (parser->options->lists_riddles)
        return option == OPTION_LANG;
    return (info->commands & 1U << parser->options->command) && (info->puzzles & parser->puzzles);
}

static bool check_options_suit_command(const struct parser *parser)
{
    const struct options *options = parser->options;
    const struct command_info *command = &command_table[options->command];
    for (enum option option = 0; option < OPTION_TOTAL; option++) {
        const char *name = option_table[option].name;
        if (!options->given[option] || goes_with_command(parser, option))
            continue;
        if (options->command == COMMAND_HOME)
            return REFUSE(parser->problem, 0, "--%s needs a command; see lianpin --help", name);
        if (command->puzzle_words)
            return REFUSE(parser->problem, 0, "--%s does not go with '%s %s'", name, command->name,
                          parser->plain[1]);
        return REFUSE(parser->problem, 0, "--%s does not go with '%s'", name, command->name);
    }
    return true;
}

static bool check_options_agree(const struct options *options, struct problem *problem)
{
    static const struct {
        enum option option, other;
        bool only_for_best; /* the other is --rival, and a strength would not clash */
    } clashes[] = {
        {OPTION_SIZE, OPTION_BOARD, false},  {OPTION_KINDS, OPTION_BOARD, false},
        {OPTION_SHAPE, OPTION_BOARD, false}, {OPTION_WALK, OPTION_BOARD, false},
        {OPTION_SEED, OPTION_RIVAL, true},   {OPTION_BOARD, OPTION_RIVAL, true},
        {OPTION_KINDS, OPTION_RIVAL, true},  {OPTION_SHAPE, OPTION_RIVAL, true},
        {OPTION_WALK, OPTION_RIVAL, true},   {OPTION_AUTO, OPTION_RIVAL, false},
        {OPTION_BFS, OPTION_METHOD, false},  {OPTION_OPTIMAL, OPTION_METHOD, false},
    };
    for (int i = 0; i < COUNT_OF(clashes); i++) {
        if (clashes[i].only_for_best && !options->launch.races_best)
            continue;
        if (options->given[clashes[i].option] && options->given[clashes[i].other])
            return REFUSE(problem, 0, "--%s does not go with --%s%s",
                          option_table[clashes[i].option].name, option_table[clashes[i].other].name,
                          clashes[i].only_for_best ? " best" : "");
    }
    if (options->given[OPTION_EMPTY] && options->command == COMMAND_LINK && !options->board_file)
        return REFUSE(problem, 0, "--empty needs --board");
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
    apply_switches(options);
    if (options->given[OPTION_HELP] || options->given[OPTION_VERSION]) {
        options->command = options->given[OPTION_HELP] ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    if (!take_command(&parser))
        return false;
    if (!check_options_suit_command(&parser) || !check_options_agree(options, problem))
        return false;
    if (!take_number(options, problem))
        return false;

    struct launch *launch = &options->launch;
    launch->rules.puzzle = parser.puzzles == FOR_SLIDE ? PUZZLE_SLIDE : PUZZLE_LINK;
    if (!options->given[OPTION_SIZE])
        rules_set_level(&launch->rules, launch->level ? launch->level : DEFAULT_LEVEL);
    return rules_check(&launch->rules, problem);
}
