/* The languages that the game speaks. */
#ifndef BASE_LANGUAGES_H
#define BASE_LANGUAGES_H

enum language {
    LANGUAGE_AUTO,
    LANGUAGE_ENGLISH,
    LANGUAGE_CHINESE,
    LANGUAGE_COUNT
};

#endif
