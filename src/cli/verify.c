#include "cli/commands.h"

#include "cli/files.h"
#include "system/report.h"

int command_verify(const struct options *options)
{
    struct game game;
    int status = read_record_file(options->operand, &game);
    if (status != EXIT_DONE)
        return status;
    struct text out = {0};
    text_addf(&out, "%s\t%d\n", game_status_names[game.status], game.moves);
    game_free(&game);
    return output_finish(&out, EXIT_DONE);
}
