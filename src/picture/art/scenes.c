#include "picture/art/scenes.h"

#include "base/text.h"
#include "picture/art/scenes/figures.h"

const struct scene scenes[SCENE_COUNT] = {
    {N_("panda"), panda_scene, 0},   {N_("lighthouse"), lighthouse_scene, 0},
    {N_("rocket"), rocket_scene, 0}, {N_("balloons"), balloons_scene, 0},
    {N_("reef"), reef_scene, 0},     {N_("pagoda"), pagoda_scene, 0},
    {N_("fox"), fox_scene, 0},       {N_("train"), train_scene, 0},
};
