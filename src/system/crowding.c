#include "system/crowding.h"

#include <math.h>

/* One stall is not enough to set it off, and relief has to be clear, or the work that was shed
 * would come straight back. */
#define MOST_COUNTED 0.020
#define CROWDED 0.003
#define RELIEVED 0.0005
#define WEIGHT (1.0 / 8)

void crowding_note_wake_up(struct crowding *crowding, double seconds_late)
{
    crowding->lateness += WEIGHT * (fmin(seconds_late, MOST_COUNTED) - crowding->lateness);
    crowding->is_crowded = crowding->lateness > (crowding->is_crowded ? RELIEVED : CROWDED);
}
