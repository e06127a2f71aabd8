#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "rebind/control_names.hpp"
#include "tiller/input.hpp"

namespace tiller::detail {

/// Watches one player's devices, for as long as it lives, for the first thing that they do on purpose.
class Capture final : public Observer {
public:
    struct Request {
        Player player{};
        std::string device{};  ///< Empty: any.
        Time deadline{};
        ConfirmButton confirm = ConfirmButton::by_family;
        bool one_way = false;  ///< It is for a button or a direction.
        std::function<bool(std::string_view chord)> fits{};
    };

    Capture(Input& input, ControlNames names, Request request);
    ~Capture() override;

    [[nodiscard]] bool done() const { return done_; }
    /// Empty if the player gave up, or time ran out.
    [[nodiscard]] const std::string& chord() const { return chord_; }
    [[nodiscard]] Time deadline() const { return request_.deadline; }

    void on_event(const Event& event) override;
    void on_change(Time time, const Change& change) override;
    void on_frame(Time now) override;

private:
    /// One analog control, or one that reports distances.
    struct Track {
        DeviceHandle device = DeviceHandle::none;
        Control control{};
        Vec2 rest{};
        Vec2 value{};  ///< The level, or the distance of the present stroke.
        Time moved{};
    };
    struct Held {
        DeviceHandle device = DeviceHandle::none;
        ControlName name{};
    };

    [[nodiscard]] bool listens_to(const Device& device) const;
    [[nodiscard]] bool gives_up(const Device& device, const Event& event) const;
    [[nodiscard]] ControlName name(const Device& device, Control control) const;
    [[nodiscard]] Track& track(DeviceHandle device, Control control);

    void watch_level(const Device& device, const Event& event, ControlType type);
    void watch_distance(const Device& device, const Event& event, ControlType type);
    void set_held(const Device& device, Control control, bool down);
    /// Takes the most that fits of a control that was moved one way: all of it, that axis, or that direction.
    void take_movement(const Device& device, Control direction);
    void take_held();
    bool take(const ControlName& last, std::size_t modifiers);

    Input& input_;
    ControlNames names_;
    Request request_;
    std::vector<Track> tracks_;
    std::vector<Held> held_;  // Pressed since the start, in order.
    DeviceHandle newcomer_ = DeviceHandle::none;
    Time newcomer_since_{};
    std::string chord_;
    bool done_ = false;
};

}  // namespace tiller::detail
