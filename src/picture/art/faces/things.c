#include "picture/art/paintings.h"

/* clang-format off */
static const struct figure upright_rocket[] = {
    SHAPE(0xff8700, "M39 72 Q34 90 50 104 Q66 90 61 72Z"), SHAPE(0xffff5f, "M44 72 Q42 84 50 93 Q58 84 56 72Z"),
    SHAPE(0xd70000, "M36 46 Q16 58 21 82 L40 69Z", TWIN),
    SHAPE(WHITE, "M50 -2 C74 18 72 50 62 74 L38 74 C28 50 26 18 50 -2Z"),
    SHAPE(0xd7d7ff, "M54 0 Q66 36 55 76 L80 76 80 0Z", INSIDE),
    OVAL(0xd70000, 50, 4, 30, 17, INSIDE), BOX(0x00005f, 30, 69, 40, 6, INSIDE),
    DISC(0x00afff, 50, 39, 7, RIM(0x00005f, 3.5F)),
    END,
};

const struct figure rocket_face[] = {
    GROUP(upright_rocket, 0, 51, 49, 108, TURN(45)),
    END,
};

const struct figure balloon_face[] = {
    LINE(0x444444, 2.5F, "M50 72 C38 84 62 84 50 93"),
    SHAPE(0xd70000, "M50 64 57 75 43 75Z"),
    SHAPE(0xd70000, "M50 5 C90 5 84 58 50 69 C16 58 10 5 50 5Z"), OVAL(0xff0000, 44, 29, 27, 30, INSIDE),
    OVAL(0xffd7d7, 37, 22, 9, 4.5F, TURN(-50)),
    END,
};

static const struct figure upright_guitar[] = {
    SHAPE(0xd75f00, "M50 40 C70 40 67 54 65 62 C82 76 76 100 50 100 C24 100 18 76 35 62 C33 54 30 40 50 40Z",
          RIM(0x870000, 2.5F)),
    BOX(0x5f0000, 45.5F, 8, 9, 52), BOX(INK, 44.5F, -1, 11, 13, SWELL(2)),
    DISC(INK, 40, 2, 2.2F, TWIN), DISC(INK, 40, 9, 2.2F, TWIN),
    DISC(INK, 50, 66, 8, RIM(0xffd787, 1.6F)), LINE(INK, 4.5F, "M41 86 59 86"),
    LINE(0xffffd7, 1, "M48 4 48 86", TWIN),
    END,
};

const struct figure guitar_face[] = {
    GROUP(upright_guitar, 0, 53, 47, 97, TURN(45)),
    END,
};

const struct figure top_hat_face[] = {
    SHAPE(INK, "M7 70 Q10 62 26 68 L74 68 Q90 62 93 70 C92 95 8 95 7 70Z"),
    SHAPE(0x303030, "M22 17 78 17 Q73 44 74 70 Q50 82 26 70 Q27 44 22 17Z"),
    SHAPE(0xd70000, "M20 53 Q50 65 80 53 L80 68 Q50 81 20 68Z", INSIDE),
    OVAL(0x4e4e4e, 50, 17, 28, 7), LINE(0x767676, 3.5F, "M33 30 35 49"),
    END,
};

const struct figure car_face[] = {
    SHAPE(0xd70000, "M5 70 5 58 Q6 49 22 47 C30 18 68 14 80 46 Q95 48 95 60 L95 70Z"),
    SHAPE(0x5fafff, "M30 47 Q36 31 49 30 L49 47Z M55 30 Q68 31 73 47 L55 47Z"),
    OVAL(0xffff00, 8, 57, 6, 4, INSIDE), LINE(0x870000, 2.5F, "M42 54 48 54"),
    DISC(INK, 27, 71, 13, TWIN), DISC(0xd0d0d0, 27, 71, 5.5F, TWIN),
    END,
};

const struct figure gift_face[] = {
    SHAPE(0xffff00, "M50 31 C40 2 14 8 24 24 Q30 32 50 31Z", TWIN), OVAL(0xd78700, 35, 22, 7, 3, TURN(35), TWIN),
    BOX(0x5f00d7, 17, 46, 66, 44, SWELL(1.5F)), BOX(0x00005f, 10, 46, 80, 7, INSIDE),
    BOX(0x875fff, 12, 33, 76, 14, SWELL(1.5F)),
    BOX(0xffff00, 41, 31, 18, 60.5F), BOX(0xd78700, 41, 48.5F, 18, 4.5F), OVAL(0xffaf00, 50, 29, 7, 6),
    END,
};

const struct figure key_face[] = {
    LINE(0xd78700, 10, "M46 46 85 85 M81 81 73 89 M67 67 58 76", RIM(0x875f00, 2)),
    DISC(0xffaf00, 32, 32, 17, HOLLOW(13), RIM(0x875f00, 2)),
    LINE(0xffaf00, 10, "M46 46 85 85"), LINE(0xffff87, 3, "M15 30 Q17 17 30 15 M54 52 76 74"),
    END,
};

const struct figure die_face[] = {
    BOX(0xd7d7ff, 23, 23, 54, 57, SWELL(13)), BOX(WHITE, 23, 23, 54, 52, SWELL(13)),
    DISC(INK, 31, 31, 9.5F, AROUND(4)), DISC(0xd70000, 50, 50, 9.5F),
    END,
};

const struct figure crown_face[] = {
    SHAPE(0xffff00, "M19 80 11 30 33 50 50 20 67 50 89 30 81 80Z", RIM(0x875f00, 2)),
    DISC(0xffff87, 11, 28, 5, TWIN, RIM(0x875f00, 2)), DISC(0xffff87, 50, 17, 6, RIM(0x875f00, 2)),
    BOX(0xffaf00, 19, 73, 62, 10, SWELL(1.5F), RIM(0x875f00, 2)),
    SHAPE(0x005fff, "M50 45 59 56 50 67 41 56Z"), DISC(0xd70000, 28, 61, 4.5F, TWIN),
    END,
};

const struct figure basketball_face[] = {
    DISC(0xd75f00, 50, 50, 42), DISC(0xff8700, 43, 43, 39, INSIDE),
    LINE(0x5f0000, 4, "M50 4 50 96 M4 50 96 50 M18 18 Q48 50 18 82 M82 18 Q52 50 82 82", TURN(20), INSIDE),
    DISC(0x5f0000, 50, 50, 42, HOLLOW(3)),
    END,
};

const struct figure bell_face[] = {
    DISC(0x875f00, 50, 14, 6, HOLLOW(4.5F)), DISC(0x5f0000, 50, 83, 11),
    SHAPE(0xffff00, "M50 18 C84 18 68 56 87 72 L13 72 C32 56 16 18 50 18Z", RIM(0x875f00, 2)),
    SHAPE(0xffd700, "M56 16 Q68 34 66 74 L92 74 92 16Z", INSIDE),
    LINE(0xffaf00, 8, "M14 75 86 75", RIM(0x875f00, 2)), LINE(WHITE, 4, "M35 48 Q35 32 42 29"),
    END,
};

const struct figure palette_face[] = {
    SHAPE(0xffd7af, "M52 11 C100 11 104 62 78 63 C62 63 64 70 67 76 C72 94 8 98 6 54 C6 28 26 11 52 11Z "
                    "M42 72 C42 82 56 82 56 72 C56 62 42 62 42 72Z"),
    DISC(0xff0000, 24, 60, 9), DISC(0x005fff, 28, 36, 9), DISC(0x008700, 52, 27, 9),
    DISC(0xaf00af, 75, 41, 9),
    END,
};

const struct figure shirt_face[] = {
    SHAPE(0x0087ff, "M37 14 Q50 28 63 14 L76 18 94 40 80 51 73 43 74 88 26 88 27 43 20 51 6 40 24 18Z"),
    BOX(WHITE, 20, 53, 60, 10, INSIDE), BOX(0x0000af, 20, 63, 60, 7, INSIDE),
    LINE(0x0000af, 9, "M6 40 20 51 M94 40 80 51 M37 14 Q50 28 63 14", INSIDE),
    END,
};

const struct figure target_face[] = {
    DISC(0xd70000, 50, 50, 43), DISC(WHITE, 50, 50, 32), DISC(0xd70000, 50, 50, 15),
    LINE(INK, 4, "M51 49 80 20"), SHAPE(0x005fd7, "M69 31 69 17 81 5 83 17 95 19 83 31Z"),
    END,
};

static const struct figure upright_hammer[] = {
    LINE(0xaf5f00, 12, "M50 26 50 94"), LINE(0x870000, 14, "M50 72 50 94"),
    SHAPE(0x444444, "M21 10 34 10 37 14 42 9 62 9 Q80 12 85 33 Q72 24 60 27 L59 35 41 35 37 30 34 34 21 34Z",
          SWELL(1.5F)),
    LINE(0x9e9e9e, 3, "M45 14 61 14 M25 14 25 29"),
    END,
};

const struct figure hammer_face[] = {
    GROUP(upright_hammer, 0, 54, 55, 100, TURN(-42)),
    END,
};
