#include "cli/commands.h"

#include "cli/files.h"
#include "system/clock.h"
#include "system/report.h"

int command_deal(const struct options *options)
{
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
