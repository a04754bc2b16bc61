/* One solve of a speed run. Only its result is kept, apart from games. */
#include "core/modes/modes.h"

const struct mode speed_mode = {
    .game_name = "speed",
    .title = N_("Speed run"),
    .abilities = CAN_DEAL_AGAIN | CAN_REVIEW,
    .refusal = N_("a speed run has no aids and no pause"),
    .clock = CLOCK_FROM_FIRST_MOVE,
    .is_never_stored = true,
};
