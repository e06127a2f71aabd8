// Devices, seats, rumble and lights. tiller/tiller.h has the rules.
#pragma once

#include "tiller/c/input.h"

#ifdef __cplusplus
extern "C" {
#endif

/// One connection of one device. Numbers are never reused, so a pad that is plugged in again has a new one.
typedef uint32_t TillerDevice;

/// The keyboard, the mouse and the touch screen are always there.
enum { TILLER_NO_DEVICE, TILLER_KEYBOARD, TILLER_MOUSE, TILLER_TOUCH_SCREEN };

/// Decides what a pad's buttons are called, and which of them confirms.
typedef enum TillerPadFamily TILLER_AS_INT {
    TILLER_PAD_GENERIC,
    TILLER_PAD_XBOX,
    TILLER_PAD_PLAYSTATION,  ///< A DualShock 4, or one whose generation is not known.
    TILLER_PAD_NINTENDO,
    TILLER_PAD_PS3,
    TILLER_PAD_PS5,
    TILLER_PAD_STEAM,
    TILLER_PAD_STEAM_DECK,
    TILLER_PAD_GAMECUBE,
    TILLER_PAD_JOYCON_LEFT,
    TILLER_PAD_JOYCON_RIGHT,
} TillerPadFamily;

typedef struct TillerDeviceInfo {
    TillerDevice device;
    const char* kind;    ///< "keyboard", "mouse", "touch", "pad", "joy", or one that the profile declares.
    const char* name;    ///< For people.
    const char* id;      ///< The same each time it is plugged in. Identical pads may share one.
    const char* serial;  ///< Tells identical pads apart. Often empty.
    TillerPadFamily family;
    uint32_t players;  ///< One bit for each player that it drives, player 1 lowest.
    float battery;     ///< 0..1, or -1 if there is none or the platform does not tell.
    bool charging;
    bool connected;  ///< An unplugged device stays listed for the frame whose notices name it.
    bool enabled;
} TillerDeviceInfo;

typedef struct TillerDeviceInfos {
    const TillerDeviceInfo* items;
    int count;
} TillerDeviceInfos;

typedef enum TillerNoticeType TILLER_AS_INT {
    TILLER_NOTICE_CONNECTED,
    TILLER_NOTICE_DISCONNECTED,
    TILLER_NOTICE_JOINED,         ///< A player took a seat, or was given a device.
    TILLER_NOTICE_LEFT,           ///< A seat was given up.
    TILLER_NOTICE_SEAT_LOST,      ///< The device in a player's hands was unplugged: time to pause.
    TILLER_NOTICE_SEAT_REGAINED,  ///< The seat has a device again.
    TILLER_NOTICE_DEVICE_IN_USE,  ///< A player picked up another device: time to change the prompts.
    TILLER_NOTICE_FOCUS_LOST,
    TILLER_NOTICE_FOCUS_GAINED,
    TILLER_NOTICE_BATTERY_LOW,
} TillerNoticeType;

typedef struct TillerNotice {
    TillerNoticeType type;
    TillerDevice device;
    int player;  ///< For those about seats, the device in use and a seated pad's battery.
} TillerNotice;

typedef struct TillerNotices {
    const TillerNotice* items;
    int count;
} TillerNotices;

/// Keyboard, mouse and touch screen first, then in the order of connecting.
TillerDeviceInfos tiller_input_devices(TillerInput input);
TillerDeviceInfo tiller_input_device_info(TillerInput input, TillerDevice device);
/// What happened to devices and seats during the latest frame, in order.
TillerNotices tiller_input_notices(TillerInput input);
/// The device that the player last used on purpose, if they have one. `TILLER_KEYBOARD` stands for the mouse too.
TillerDevice tiller_input_device_in_use(TillerInput input, int player);

/// Switches one misbehaving device off or on, also for whenever it is plugged in again.
bool tiller_input_enable_device(TillerInput input, TillerDevice device, bool on);
/// Switches a whole kind of device off or on.
bool tiller_input_enable_kind(TillerInput input, const char* kind, bool on);

/// The profile's `players`.
int tiller_input_player_count(TillerInput input);
/// Whether the seat is taken, also while its device is unplugged. With one player, always.
bool tiller_input_has_joined(TillerInput input, int player);
/// Whether a press on a free device takes a seat. Allowing it ends solo play.
bool tiller_input_allow_joining(TillerInput input, bool on);
/// Closes joining, frees the other seats, and lets every device drive player 1.
bool tiller_input_play_solo(TillerInput input);
bool tiller_input_is_solo(TillerInput input);
/// Gives a device to a player. With `shared` it also keeps its other players, as for two on one keyboard.
bool tiller_input_assign(TillerInput input, TillerDevice device, int player, bool shared);
/// Frees a seat and its devices.
bool tiller_input_leave(TillerInput input, int player);
/// Whether `tiller_input_mute`, a capture or the controls screen keeps the player's input from the game.
bool tiller_input_is_muted(TillerInput input, int player);

/// One effect. It always ends: for an engine's hum, start short ones again and again.
typedef struct TillerRumbleDef {
    float low, high;                    ///< 0..1: the heavy motor and the light one.
    float left_trigger, right_trigger;  ///< 0..1, on a pad that has motors there.
    double duration;                    ///< Its whole life, a minute at most. Default: 0.2.
    double attack, fade;                ///< It rises over this much of its start, and falls over this much of its end.
} TillerRumbleDef;

// These take `TILLER_EVERY_PLAYER` too.

bool tiller_input_mute(TillerInput input, bool on, int player);
/// It reaches the pad in the player's hands, from the next frame on.
bool tiller_input_rumble(TillerInput input, const TillerRumbleDef* def, int player);
bool tiller_input_stop_rumble(TillerInput input, int player);
/// 0..1, multiplying every effect; 1 at first.
bool tiller_input_set_rumble_strength(TillerInput input, float strength, int player);
/// The colour of the lights on a player's pads. Null, as at first, leaves it to the platform.
bool tiller_input_set_light(TillerInput input, const TillerColor* color, int player);

#ifdef __cplusplus
}
#endif
