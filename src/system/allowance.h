/* Holds work to a share of the processor. Work may run ahead of its share by a burst, and must then
 * rest. Start with only the first two members set; with a share of 0 there is no limit. */
#ifndef SYSTEM_ALLOWANCE_H
#define SYSTEM_ALLOWANCE_H

struct allowance {
    double share, burst_seconds;
    double repaid_at; /* when all the work so far will have been earned */
};

/* Counts seconds of work that end at `now`, and returns the time until which to rest. */
double allowance_spend(struct allowance *allowance, double seconds, double now);

#endif
