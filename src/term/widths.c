#include "term/widths.h"

enum sample {
    SAMPLE_NARROW,    /* one cell in any terminal that reads UTF-8 */
    SAMPLE_AMBIGUOUS, /* Unicode leaves their width open, and CJK settings make it two */
    SAMPLE_EMOJI,
};

const char *const width_samples[WIDTH_SAMPLES] = {"â", "·▀─", "🍎"};

struct look look_after_sample(struct look look, int sample, int column)
{
    if (sample == SAMPLE_NARROW && column > 1) {
        look.repertoire = REPERTOIRE_ASCII;
    } else if (sample == SAMPLE_AMBIGUOUS && column > 3 && look.repertoire == REPERTOIRE_FULL) {
        look.repertoire = REPERTOIRE_ASCII;
        look.keeps_wide_characters = true;
    } else if (sample == SAMPLE_EMOJI) {
        look.has_narrow_emoji = column == 1;
    }
    return look;
}
