#include "ui/runtime/photo_loader.h"

#include "picture/image/colour.h"

#include <stdlib.h>
#include <string.h>

enum {
    REST_MS = 120 /* longer than the gap between the repeats of a held key */
};

struct photo_job {
    struct job job;
    char path[PATH_MAX];
    struct decode_request request;
    bool succeeded;
    struct picture picture;
    struct problem problem;
};

static void read_photo(struct job *job)
{
    struct photo_job *photo = (struct photo_job *)job;
    photo->succeeded = picture_read(&photo->picture, photo->request, &photo->problem);
}

static void discard_photo(struct job *job)
{
    picture_close(&((struct photo_job *)job)->picture);
}

static struct worker *worker_of(const struct photo_loader *loader)
{
    return &loader->app->services.solvers.worker;
}

static void start(struct photo_loader *loader)
{
    struct photo_job *job = calloc(1, sizeof *job);
    if (!job) {
        problem_describe(&loader->problem, 0, N_("out of memory"));
        loader->state = LOADER_FAILED;
        return;
    }
    memcpy(job->path, loader->path, sizeof job->path);
    job->request =
        (struct decode_request){job->path, loader->crop, loader->side, &job->job.abandoned};
    /* Decoding needs these tables, and only this thread may fill them. */
    light_tables();
    worker_submit(worker_of(loader), &job->job, read_photo);
    job->job.discard = discard_photo;
    loader->job = job;
}

void photo_loader_want(struct photo_loader *loader, const char *path, struct crop crop)
{
    struct display *display = &loader->app->display;
    if (loader->state == LOADER_IDLE || strcmp(path, loader->path) != 0 ||
        !crops_equal(crop, loader->crop)) {
        photo_loader_clear(loader);
        text_format(loader->path, sizeof loader->path, "%s", path);
        loader->crop = crop;
        loader->starts_at = display->now + REST_MS;
        loader->state = LOADER_BUSY;
    }
    if (loader->state == LOADER_BUSY && !loader->job && !is_before(display, loader->starts_at))
        start(loader);
    if (!loader->job || !worker_collect(worker_of(loader), &loader->job->job))
        return;
    loader->state = loader->job->succeeded ? LOADER_READY : LOADER_FAILED;
    loader->picture = loader->job->picture;
    loader->problem = loader->job->problem;
    free(loader->job);
    loader->job = NULL;
}

void photo_loader_clear(struct photo_loader *loader)
{
    if (loader->job)
        worker_abandon(worker_of(loader), &loader->job->job);
    picture_close(&loader->picture);
    loader->job = NULL;
    loader->state = LOADER_IDLE;
}
