#include "cli/commands.h"

#include "cli/files.h"
#include "core/modes/riddle.h"
#include "system/clock.h"
#include "system/report.h"

static int list_riddles(void)
{
    struct text out = {0};
    for (int number = 1; number <= RIDDLE_COUNT; number++) {
        const struct riddle *riddle = riddle_numbered(number);
        text_addf(&out, "%d\t%s\t%.12f\t%s\n", number, riddle->shift, riddle->odds, riddle->board);
    }
    return output_finish(&out, EXIT_DONE);
}

int command_deal(const struct options *options)
{
    if (options->lists_riddles)
        return list_riddles();
    struct rules rules = options->launch.rules;
    if (rules.origin == ORIGIN_FRESH)
        rules.seed = system_entropy();
    struct text out = {0};
    bool written = true;
    for (uint64_t dealt = 0; dealt < options->count && written; dealt++, rules.seed++) {
        union board board;
        struct link_plan proof;
        rules_deal(&rules, &board, &proof);
        board_write(&out, rules.puzzle, &board);
        if (options->solution) {
            text_add_char(&out, '\t');
            link_write_plan(&out, &proof);
        }
        text_add_char(&out, '\n');
        written = output_write(&out);
    }
    return output_finish(&out, written ? EXIT_DONE : EXIT_BAD);
}
