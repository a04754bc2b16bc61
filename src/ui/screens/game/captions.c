#include "ui/screens/game/captions.h"

#include "system/language.h"

static char *describe(char text[LINE_BYTES], const struct method_step *step)
{
    int tile = step->tile;
    int partner = step->partner;
    switch (step->action) {
    case METHOD_BRING_HOME:
        return text_format(text, LINE_BYTES,
                           _("Bring %d home: put the gap between it and its place."), tile);
    case METHOD_LINE_UP:
        return text_format(text, LINE_BYTES,
                           step->is_column
                               ? _("Park %d in the bottom row, then bring %d to its right.")
                               : _("Park %d in the corner, then bring %d beneath it."),
                           tile, partner);
    case METHOD_CLEAR_AWAY:
        return text_format(text, LINE_BYTES,
                           step->is_column
                               ? _("%d is stuck beside %d: take it right, out of the way.")
                               : _("%d is stuck beside %d: take it down, out of the way."),
                           partner, tile);
    case METHOD_TURN_IN:
        return text_format(text, LINE_BYTES,
                           step->is_column
                               ? _("Open the gap above %d, then slide %d up and %d left.")
                               : _("Open the gap left of %d, then slide %d left and %d up."),
                           tile, tile, partner);
    default:
        return text_format(text, LINE_BYTES, "%s",
                           _("Take the last three tiles round until they are home."));
    }
}

char *caption_of(char buffer[LINE_BYTES], const struct method_guide *guide)
{
    char step[LINE_BYTES];
    return text_format(buffer, LINE_BYTES, guide->slips > 0 ? _("Slide back first. %s") : "%s",
                       describe(step, &guide->step));
}
