#include "picture/art/gallery.h"

#include "base/text.h"
#include "picture/art/paintings.h"

#include <assert.h>

const struct scene scenes[SCENE_COUNT] = {
    {N_("panda"), panda_scene, 0},   {N_("lighthouse"), lighthouse_scene, 0},
    {N_("rocket"), rocket_scene, 0}, {N_("balloons"), balloons_scene, 0},
    {N_("reef"), reef_scene, 0},     {N_("pagoda"), pagoda_scene, 0},
    {N_("fox"), fox_scene, 0},       {N_("train"), train_scene, 0},
};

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

/* Each colour sets off its emoji. Kinds that look alike have colours far apart. */
static const struct scene faces[FACE_COUNT] = {
    {"apple", apple_face, LEMON},
    {"panda", panda_face, CORAL},
    {"grapes", grapes_face, LIME},
    {"frog", frog_face, ORCHID},
    {"sunflower", sunflower_face, AZURE},
    {"whale", whale_face, YOLK},
    {"watermelon", watermelon_face, SNOW},
    {"rocket", rocket_face, VIOLET},
    {"balloon", balloon_face, MIST},
    {"fox", fox_face, LAGOON},
    {"cactus", cactus_face, ICE},
    {"toadstool", toadstool_face, GRASS},
    {"gem", gem_face, CANDY},
    {"bee", bee_face, SNOW},
    {"rainbow", rainbow_face, MIST},
    {"burger", burger_face, LAGOON},
    {"octopus", octopus_face, YOLK},
    {"guitar", guitar_face, LIME},
    {"fire", fire_face, VIOLET},
    {"clover", clover_face, SNOW},
    {"top hat", top_hat_face, APRICOT},
    {"butterfly", butterfly_face, MIST},
    {"banana", banana_face, ORCHID},
    {"car", car_face, ICE},
    {"penguin", penguin_face, GRASS},
    {"blossom", blossom_face, AZURE},
    {"gift", gift_face, GRASS},
    {"pizza", pizza_face, MIST},
    {"key", key_face, ICE},
    {"turtle", turtle_face, CORAL},
    {"ice cream", ice_cream_face, LAGOON},
    {"die", die_face, VIOLET},
    {"crown", crown_face, CORAL},
    {"carrot", carrot_face, LEMON},
    {"basketball", basketball_face, ICE},
    {"moon", moon_face, AZURE},
    {"ladybird", ladybird_face, LIME},
    {"doughnut", doughnut_face, ORCHID},
    {"bell", bell_face, LAGOON},
    {"elephant", elephant_face, CORAL},
    {"aubergine", aubergine_face, APRICOT},
    {"palette", palette_face, VIOLET},
    {"ghost", ghost_face, APRICOT},
    {"snake", snake_face, ORCHID},
    {"shirt", shirt_face, APRICOT},
    {"cherries", cherries_face, CANDY},
    {"crab", crab_face, AZURE},
    {"drop", drop_face, SNOW},
    {"pig", pig_face, GRASS},
    {"target", target_face, YOLK},
    {"pineapple", pineapple_face, CANDY},
    {"hammer", hammer_face, LEMON},
};

uint32_t face_colour(int kind)
{
    return face_scene(kind)->backdrop;
}

const struct scene *face_scene(int kind)
{
    assert(kind >= 1 && kind <= FACE_COUNT);
    return &faces[kind - 1];
}
