#include "picture/faces.h"

enum {
    SNOW = 0xffffff,
    LEMON = 0xffff87,
    YOLK = 0xffd700,
    APRICOT = 0xffaf5f,
    CORAL = 0xff8787,
    CANDY = 0xffafd7,
    ORCHID = 0xff87ff,
    VIOLET = 0xaf87ff,
    AZURE = 0x5fafff,
    ICE = 0xafffff,
    LAGOON = 0x00d7af,
    LIME = 0xafff5f,
    GRASS = 0x5fd75f,
    MIST = 0xd7d7ff,
};

/* Each sets off its emoji. Kinds that look alike have colours far apart. */
static const uint32_t colours[FACE_COUNT] = {
    LEMON,   /* apple */
    CORAL,   /* panda */
    LIME,    /* grapes */
    ORCHID,  /* frog */
    AZURE,   /* sunflower */
    YOLK,    /* whale */
    SNOW,    /* watermelon */
    VIOLET,  /* rocket */
    MIST,    /* balloon */
    LAGOON,  /* fox */
    ICE,     /* cactus */
    GRASS,   /* toadstool */
    CANDY,   /* gem */
    SNOW,    /* bee */
    MIST,    /* rainbow */
    LAGOON,  /* burger */
    YOLK,    /* octopus */
    LIME,    /* guitar */
    VIOLET,  /* fire */
    SNOW,    /* clover */
    APRICOT, /* top hat */
    MIST,    /* butterfly */
    ORCHID,  /* banana */
    ICE,     /* car */
    GRASS,   /* penguin */
    AZURE,   /* blossom */
    GRASS,   /* gift */
    MIST,    /* pizza */
    ICE,     /* key */
    CORAL,   /* turtle */
    LAGOON,  /* ice cream */
    VIOLET,  /* die */
    CORAL,   /* crown */
    LEMON,   /* carrot */
    ICE,     /* basketball */
    AZURE,   /* moon */
    LIME,    /* ladybird */
    ORCHID,  /* doughnut */
    LAGOON,  /* bell */
    CORAL,   /* elephant */
    APRICOT, /* aubergine */
    VIOLET,  /* palette */
    APRICOT, /* ghost */
    ORCHID,  /* snake */
    APRICOT, /* shirt */
    CANDY,   /* cherries */
    AZURE,   /* crab */
    SNOW,    /* drop */
    GRASS,   /* pig */
    YOLK,    /* target */
    CANDY,   /* pineapple */
    LEMON,   /* hammer */
};

uint32_t face_colour(int kind)
{
    return colours[kind - 1];
}
