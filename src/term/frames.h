/* Sends each frame as its changes from the last. The glyphs are reduced to the terminal's colours
 * and go through curses; the pixels are written beside it. */
#ifndef TERM_FRAMES_H
#define TERM_FRAMES_H

#include "term/graphics/pixels.h"
#include "term/pacer.h"

/* Once curses has started. */
void frames_start(enum depth depth);
void frames_free(void);

/* Finishes the frame's canvas, and sends what has changed. False when out of memory. */
bool frames_show(struct pixel_frame *frame, struct pacer *pacer, int64_t now);

/* Makes the next frame a whole one. */
void frames_forget_screen(void);

/* That of the last frame. Safe in a signal handler. */
enum protocol frames_protocol(void);
void frames_remove_pixels(void);

/* Sends questions that may include a kitty command, which must not land inside an image. */
void frames_ask(const char *questions);

#endif
