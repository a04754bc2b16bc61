/* A picture is what the sliding tiles show: a built-in scene, the player's own file, or only
 * numbers. Its name is all that needs storing. Its artwork can be rendered at any size, and so can
 * the face of a Link-Up tile. */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include "base/problem.h"
#include "picture/art/gallery.h"
#include "picture/photo/decode.h"

#include <limits.h>

#define PICTURE_NUMBERS N_("numbers")

enum {
    PHOTO_SIDE = 1000 /* pixels: enough for a board that fills a large window */
};

/* A copy of an artwork borrows the photo's pixels. */
struct artwork {
    const struct scene *scene;
    struct image photo;
    struct crop crop; /* of the photo */
    uint32_t serial;  /* tells photos apart */

    /* An emblem is painted whole on the ground, with this tint, turned by so many degrees. Either
     * colour is the scene's backdrop if it is 0. */
    uint32_t ground, tint;
    int turn;
    int margin; /* per cent by which figures on a ground are made smaller */
};

struct picture {
    /* A file's is its absolute path. If it is cropped, "crop:ZOOM,ACROSS,DOWN:" comes first. Names
     * are stored, so this form has to stay. */
    char name[PATH_MAX];
    struct artwork artwork;
};

bool picture_is_built_in(const char *name);

/* Takes a file's name apart, and returns the path within it. */
const char *picture_path(const char *name, struct crop *crop);

/* On failure the picture is `numbers`, and `problem` has the cause. */
bool picture_open(struct picture *picture, const char *name, struct problem *problem);
/* Does the same for a file, at any size and on any thread that decode_file may use. */
bool picture_read(struct picture *picture, struct decode_request request, struct problem *problem);
/* Out of memory, the copy is `numbers`. */
bool picture_copy(struct picture *copy, const struct picture *picture);
void picture_close(struct picture *picture);

/* The artwork is blank for `numbers`, and for any name that is not built in. */
struct artwork artwork_built_in(const char *name);

static inline bool artwork_is_blank(const struct artwork *artwork)
{
    return !artwork->scene && !artwork->photo.pixels;
}

static inline bool artworks_equal(const struct artwork *a, const struct artwork *b)
{
    return a->scene == b->scene && a->serial == b->serial && crops_equal(a->crop, b->crop) &&
           a->ground == b->ground && a->tint == b->tint && a->turn == b->turn &&
           a->margin == b->margin;
}

/* Makes a new image. False if the artwork is blank, or when out of memory. */
bool artwork_render(const struct artwork *artwork, int width, int height, struct image *image);

#endif
