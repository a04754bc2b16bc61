#include "core/mode.h"

unsigned ability_for_event(enum event_type type)
{
    static const unsigned abilities[EVENT_TYPE_COUNT] = {
        [EVENT_UNDO] = CAN_UNDO,       [EVENT_REDO] = CAN_UNDO, [EVENT_SHUFFLE] = CAN_SHUFFLE,
        [EVENT_RESTART] = CAN_RESTART, [EVENT_TIP] = CAN_TIP,   [EVENT_AUTO] = CAN_AUTO_SOLVE,
        [EVENT_BACK] = CAN_REWIND,     [EVENT_PEEK] = CAN_PEEK,
    };
    return abilities[type];
}
