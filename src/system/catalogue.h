/* The translations, which make compiles in from po/zh_CN.po. The C library's gettext would not do:
 * each system's has its own idea of which locales must be installed, and of how one is chosen. */
#ifndef SYSTEM_CATALOGUE_H
#define SYSTEM_CATALOGUE_H

#include <stddef.h>

struct translation {
    const char *english, *chinese;
};

/* In strcmp's order of the English. */
extern const struct translation catalogue[];
extern const size_t catalogue_count;

#endif
