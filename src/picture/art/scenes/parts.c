#include "picture/art/paintings.h"

/* clang-format off */
const struct figure cloud[] = {
    SHAPE(TINT, "M10 68 C-3 68 -2 49 14 50 C14 37 27 34 33 40 C38 19 68 21 69 42 C78 37 88 43 87 52 "
                "C102 51 102 68 90 68Z"),
    SHAPE(0x5f5fd7, "M0 60 Q14 66 26 58 Q42 68 58 58 Q74 67 100 58 L100 70 0 70Z", INSIDE, SHEER(84), FINE),
    END,
};

const struct figure sparkle[] = {
    SHAPE(TINT, "M50 0 Q56 44 100 50 Q56 56 50 100 Q44 56 0 50 Q44 44 50 0Z"),
    END,
};

const struct figure gull[] = {
    SHAPE(TINT, "M50 72 Q32 44 0 46 Q30 14 50 50Z", TWIN),
    END,
};

const struct figure pine[] = {
    BOX(0x5f0000, 46.5F, 80, 7, 20),
    SHAPE(TINT, "M50 0 Q58 20 68 31 L61 31 Q68 48 78 58 L68 58 Q76 76 87 85 Q50 92 13 85 Q24 76 32 58 "
                "L22 58 Q32 48 39 31 L32 31 Q42 20 50 0Z"),
    SHAPE(0x00005f, "M50 0 53 27 42 31 54 33 56 53 36 58 57 61 58 95 95 95 95 0Z", INSIDE, SHEER(75), FINE),
    END,
};

const struct figure leafy_tree[] = {
    SHAPE(TINT, "M30 76 C6 76 4 48 18 42 C12 24 26 14 34 16 C40 -2 66 0 68 17 C82 16 88 32 82 42 "
                "C98 52 92 76 70 76Z"),
    SHAPE(0x00005f, "M0 58 Q22 70 34 58 Q62 68 66 44 Q80 36 74 10 L100 10 100 80 0 80Z", INSIDE, SHEER(80), FINE),
    SHAPE(0x5f0000, "M45 100 47 70 33 52 48 62 50 38 53 64 67 52 54 72 56 100Z"),
    END,
};

const struct figure flower[] = {
    OVAL(TINT, 50, 24, 19, 24, AROUND(5)), DISC(0xffaf00, 50, 50, 14),
    END,
};

const struct figure tuft[] = {
    SHAPE(TINT, "M34 100 Q28 56 4 34 Q36 48 44 76 Q42 34 54 0 Q60 40 58 76 Q70 46 96 38 Q72 62 68 100Z"),
    END,
};
