/* The steps of the sliding method, in words. */
#ifndef UI_SCREENS_GAME_CAPTIONS_H
#define UI_SCREENS_GAME_CAPTIONS_H

#include "core/slide/method.h"
#include "ui/widgets/widgets.h"

/* Returns `buffer`. */
char *caption_of(char buffer[LINE_BYTES], const struct method_guide *guide);

#endif
