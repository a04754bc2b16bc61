#include "system/allowance.h"

#include <math.h>

double allowance_spend(struct allowance *allowance, double seconds, double now)
{
    if (allowance->share <= 0)
        return now;
    allowance->repaid_at = fmax(allowance->repaid_at, now - seconds) + seconds / allowance->share;
    return fmax(now, allowance->repaid_at - allowance->burst_seconds / allowance->share);
}
