#include "keyboard.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "../common/controls.hpp"
#include "api.hpp"

namespace tiller::detail {
namespace {

// Keys that follow each other both in GLFW's numbers and in USB usages.
struct Run {
    int first = 0;
    int last = 0;
    int usage = 0;  // Of the first.
};

constexpr auto runs = std::to_array<Run>({
    {GLFW_KEY_A, GLFW_KEY_Z, 4},
    {GLFW_KEY_1, GLFW_KEY_9, 30},
    {GLFW_KEY_0, GLFW_KEY_0, 39},
    {GLFW_KEY_ENTER, GLFW_KEY_ENTER, 40},
    {GLFW_KEY_ESCAPE, GLFW_KEY_ESCAPE, 41},
    {GLFW_KEY_BACKSPACE, GLFW_KEY_BACKSPACE, 42},
    {GLFW_KEY_TAB, GLFW_KEY_TAB, 43},
    {GLFW_KEY_SPACE, GLFW_KEY_SPACE, 44},
    {GLFW_KEY_MINUS, GLFW_KEY_MINUS, 45},
    {GLFW_KEY_EQUAL, GLFW_KEY_EQUAL, 46},
    {GLFW_KEY_LEFT_BRACKET, GLFW_KEY_LEFT_BRACKET, 47},
    {GLFW_KEY_RIGHT_BRACKET, GLFW_KEY_RIGHT_BRACKET, 48},
    {GLFW_KEY_BACKSLASH, GLFW_KEY_BACKSLASH, 49},
    {GLFW_KEY_SEMICOLON, GLFW_KEY_SEMICOLON, 51},
    {GLFW_KEY_APOSTROPHE, GLFW_KEY_APOSTROPHE, 52},
    {GLFW_KEY_GRAVE_ACCENT, GLFW_KEY_GRAVE_ACCENT, 53},
    {GLFW_KEY_COMMA, GLFW_KEY_COMMA, 54},
    {GLFW_KEY_PERIOD, GLFW_KEY_SLASH, 55},
    {GLFW_KEY_CAPS_LOCK, GLFW_KEY_CAPS_LOCK, 57},
    {GLFW_KEY_F1, GLFW_KEY_F12, 58},
    {GLFW_KEY_PRINT_SCREEN, GLFW_KEY_PRINT_SCREEN, 70},
    {GLFW_KEY_SCROLL_LOCK, GLFW_KEY_SCROLL_LOCK, 71},
    {GLFW_KEY_PAUSE, GLFW_KEY_PAUSE, 72},
    {GLFW_KEY_INSERT, GLFW_KEY_INSERT, 73},
    {GLFW_KEY_HOME, GLFW_KEY_HOME, 74},
    {GLFW_KEY_PAGE_UP, GLFW_KEY_PAGE_UP, 75},
    {GLFW_KEY_DELETE, GLFW_KEY_DELETE, 76},
    {GLFW_KEY_END, GLFW_KEY_END, 77},
    {GLFW_KEY_PAGE_DOWN, GLFW_KEY_PAGE_DOWN, 78},
    {GLFW_KEY_RIGHT, GLFW_KEY_UP, 79},
    {GLFW_KEY_NUM_LOCK, GLFW_KEY_NUM_LOCK, 83},
    {GLFW_KEY_KP_DIVIDE, GLFW_KEY_KP_ENTER, 84},
    {GLFW_KEY_KP_1, GLFW_KEY_KP_9, 89},
    {GLFW_KEY_KP_0, GLFW_KEY_KP_0, 98},
    {GLFW_KEY_KP_DECIMAL, GLFW_KEY_KP_DECIMAL, 99},
    // The extra key of an ISO keyboard is the first of these on X11 and macOS, and the second on Windows.
    {GLFW_KEY_WORLD_1, GLFW_KEY_WORLD_1, 100},
    {GLFW_KEY_WORLD_2, GLFW_KEY_WORLD_2, 100},
    {GLFW_KEY_MENU, GLFW_KEY_MENU, 101},
    {GLFW_KEY_KP_EQUAL, GLFW_KEY_KP_EQUAL, 103},
    {GLFW_KEY_F13, GLFW_KEY_F24, 104},
    {GLFW_KEY_LEFT_CONTROL, GLFW_KEY_LEFT_CONTROL, 224},
    {GLFW_KEY_LEFT_SHIFT, GLFW_KEY_LEFT_SHIFT, 225},
    {GLFW_KEY_LEFT_ALT, GLFW_KEY_LEFT_SUPER, 226},
    {GLFW_KEY_RIGHT_CONTROL, GLFW_KEY_RIGHT_CONTROL, 228},
    {GLFW_KEY_RIGHT_SHIFT, GLFW_KEY_RIGHT_SHIFT, 229},
    {GLFW_KEY_RIGHT_ALT, GLFW_KEY_RIGHT_SUPER, 230},
});

// `name` is valid UTF-8, or null.
char32_t first_character(const char* name) {
    if (name == nullptr) return 0;
    const auto lead = static_cast<unsigned char>(name[0]);
    const int length = std::countl_one(lead);
    char32_t character = lead & (0x7FU >> length);
    for (int i = 1; i < length; ++i) character = (character << 6U) | (static_cast<unsigned char>(name[i]) & 0x3FU);
    return character;
}

}  // namespace

std::optional<Control> glfw_key(int number, int scancode) {
    constexpr int linux_print_screen = 99;  // GLFW does not know it on Wayland.
    if (scancode == linux_print_screen && glfw_on_wayland()) number = GLFW_KEY_PRINT_SCREEN;
    const auto run = std::ranges::find_if(runs, [number](Run r) { return number >= r.first && number <= r.last; });
    if (run == runs.end()) return std::nullopt;
    return key::from_usb(run->usage + number - run->first);
}

KeyboardLayout glfw_layout() {
    // On Wayland a dead key has no name, and GLFW calls that an error. The game is not to hear of it.
    const GLFWerrorfun on_error = glfwSetErrorCallback(nullptr);
    KeyboardLayout layout;
    for (const Run& run : runs) {
        for (int number = run.first; number <= run.last; ++number) {
            const int usage = run.usage + number - run.first;
            // Asking for the name of a key that the platform lacks is an error.
            if (!follows_layout(usage) || glfwGetKeyScancode(number) < 0) continue;
            const char* name = glfwGetKeyName(number, 0);
            if (name == nullptr) glfwGetError(nullptr);
            layout.characters[usage] = first_character(name);
        }
    }
    glfwSetErrorCallback(on_error);
    return layout;
}

}  // namespace tiller::detail
