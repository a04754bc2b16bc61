/* Reads a photo on the worker's thread once the player has come to rest, so that no key waits. */
#ifndef UI_RUNTIME_PHOTO_LOADER_H
#define UI_RUNTIME_PHOTO_LOADER_H

#include "ui/runtime/app.h"

/* Start with the first two, and the rest zero. */
struct photo_loader {
    struct app *app;
    int side; /* as in a decode_request */

    enum {
        LOADER_IDLE,
        LOADER_BUSY,
        LOADER_READY, /* with the picture */
        LOADER_FAILED /* with the problem */
    } state;
    struct picture picture;
    struct problem problem;

    char path[PATH_MAX];
    struct crop crop;
    int64_t starts_at;
    struct photo_job *job;
};

/* Call it on every tick, with what is wanted now. */
void photo_loader_want(struct photo_loader *loader, const char *path, struct crop crop);

/* Frees what it has, and stops what it is doing. It can be used again. */
void photo_loader_clear(struct photo_loader *loader);

#endif
