// Stands for an engine's own platform layer. This one plays a fixed list of messages.
#pragma once

#include <cstdint>
#include <cstdio>
#include <deque>
#include <optional>

namespace engine {

enum class Kind : std::uint8_t { key, mouse_motion, focus, pad_added, pad_removed, pad_button, pad_stick };

struct Message {
    std::int64_t microseconds = 0;  // Since the machine started.
    Kind kind = Kind::key;
    int code = 0;  // A key's USB usage, or a pad's button: south, east, west, north.
    bool on = false;
    std::int16_t x = 0;
    std::int16_t y = 0;  // Down is positive.
};

class System {
public:
    [[nodiscard]] std::int64_t microseconds() const { return now_; }
    [[nodiscard]] bool running() const { return !queue_.empty(); }
    void wait_for_next_frame() { now_ += 16'000; }

    std::optional<Message> poll() {
        if (queue_.empty() || queue_.front().microseconds >= now_) return std::nullopt;
        const Message message = queue_.front();
        queue_.pop_front();
        return message;
    }

    static void set_motors(float low, float high) { std::printf("motors %.1f %.1f\n", low, high); }

private:
    std::int64_t now_ = 5'000'000;
    std::deque<Message> queue_{
        {5'002'000, Kind::key, 44, true},
        {5'009'000, Kind::key, 44, false},
        {5'020'000, Kind::pad_added},
        {5'040'000, Kind::pad_button, 0, true},
        // Like many, it lets go of the buttons of a pad that is pulled out.
        {5'090'000, Kind::pad_button, 0, false},
        {5'090'000, Kind::pad_removed},
    };
};

}  // namespace engine
