#pragma once

#include <memory>
#include <string>

#include "tiller/input.hpp"

namespace conformance {

inline constexpr const char* window_title = "conformance";

/// A game's use of one library and of its adapter. Each test program defines it for one library.
/// The window is opened once, and outlives every adapter.
class Platform {
public:
    static void open_window(int width, int height);
    static void capture_cursor(bool on);
    /// Has text input as the library has it at the start, whatever an earlier test did.
    static void reset_text_input();
    /// Whether the library itself says that the space bar is down.
    static bool space_is_down();
    /// How many repeats of a key the library has delivered.
    static int repeats();

    explicit Platform(tiller::Input& input);
    ~Platform();

    /// Empties the library's queue, and ends a frame.
    const tiller::Step& frame();
    tiller::Errors load_mappings(const std::string& path);
    /// False if the adapter has no timestamps to turn off.
    bool turn_timestamps_off();

private:
    struct Adapter;
    std::unique_ptr<Adapter> adapter_;
};

}  // namespace conformance
