/* Parsed by hand, because getopt_long accepts abbreviations, and every new option would then
 * break somebody's script. */
#include "cli/options.h"

#include "base/array.h"
#include "core/modes/modes.h"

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
