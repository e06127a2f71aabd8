#pragma once

#include <array>
#include <cmath>
#include <functional>
#include <optional>
#include <string>

#include "tiller/control.hpp"
#include "tiller/rumble.hpp"
#include "tiller/time.hpp"
#include "tiller/vec.hpp"

/// What the adapter needs of the browser and Emscripten's html5.h does not give. All of its JavaScript is here.
namespace tiller::detail::page {

/// From the milliseconds of `performance.now()` and of events' stamps.
[[nodiscard]] inline Time to_time(double milliseconds) {
    return Time{std::llround(milliseconds * 1e6)};
}

/// `listen` sets callbacks through html5.h. `close` removes just those, where html5.h would remove the game's too.
void open(const char* canvas, const std::function<void()>& listen);
void close();

/// Whether the page is visible and has the focus, outside its text fields.
[[nodiscard]] bool has_focus();
/// Does what a press on the canvas would have done, had it not been kept from the browser.
void take_focus();

/// The canvas inside its border and padding, in the viewport's coordinates.
struct Box {
    Vec2 corner{};
    Vec2 size{};
};
[[nodiscard]] Box canvas_box();

void lock_pointer(bool on);
[[nodiscard]] bool pointer_locked();
/// Whether the context menu that the latest press may bring is to be kept shut.
void keep_context_menu(bool keep);

// These tell of the event that is being handled.

[[nodiscard]] bool event_is_on_canvas();
/// Whether it is one of the mouse events that browsers make up after a tap.
[[nodiscard]] bool event_is_from_finger();
/// False for WebKitGTK's side buttons, which it gives the left one's number.
[[nodiscard]] bool event_names_its_button();
/// What the key types, in lower case. 0 if that is not one character, or if Alt or AltGr may have changed it.
[[nodiscard]] char32_t event_character();
/// What the key types, with its modifiers. 0 for a shortcut, and for a key that types no single character.
[[nodiscard]] char32_t event_text();
/// The wheel's turn in 120ths of a notch, right and up, divided by the page's zoom. Zero where it is not known.
[[nodiscard]] Vec2 event_wheel_ticks();

[[nodiscard]] bool is_apple();
[[nodiscard]] bool is_firefox();
/// Whether the browser has described the keyboard's layout since the last call. Not all browsers do.
[[nodiscard]] bool take_layout_news();
/// The same as `event_character`, for the key with that `code` in the described layout.
[[nodiscard]] char32_t layout_character(const std::string& code);

/// html5.h cuts a pad's id short of its product number, and overruns its arrays beyond 64 buttons.
struct PadReport {
    std::array<char, 256> id{};
    std::array<float, joy::axis_count> axes{};
    std::array<float, joy::button_count> values{};  ///< Of the buttons, 0..1.
    std::array<bool, joy::button_count> pressed{};
    int axis_count = 0;
    int button_count = 0;
    bool standard = false;  ///< The browser has mapped it to the standard layout.
};

/// Takes the snapshot that the next two functions use, and gives its number of ports.
[[nodiscard]] int sample_pads();
[[nodiscard]] std::optional<PadReport> read_pad(int port);
void rumble(int port, const MotorCommand& command);

/// Whether this is a phone or a tablet, in a page that may have its motion sensors.
[[nodiscard]] bool is_handheld();
/// The browser runs the sensors only while something listens.
void listen_to_motion(bool on);

/// In the axes of the phone's case. Either sensor may be missing.
struct MotionSample {
    Time time{};
    std::optional<Vec3> turn{};          ///< Degrees a second.
    std::optional<Vec3> acceleration{};  ///< Metres a second squared, with gravity.
};
/// The oldest that has not been taken.
[[nodiscard]] std::optional<MotionSample> take_motion();
/// How far the device has been turned from its natural way up, in anticlockwise quarters.
[[nodiscard]] int screen_quarters();

}  // namespace tiller::detail::page
