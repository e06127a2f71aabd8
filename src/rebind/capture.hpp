#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bindings/control_names.hpp"
#include "rebind/axis_meter.hpp"
#include "tiller/input.hpp"

namespace tiller::detail {

/// Watches one player's devices, for as long as it lives, for the first thing that they do on purpose.
class Capture final : public Observer {
public:
    /// What the slot needs: a button or one direction; how far something is pushed; or how far it travels.
    enum class Wants : std::uint8_t { one_way, deflection, distance };

    struct Request {
        Player player{};
        std::string device{};  ///< Empty: any.
        Time deadline{};
        ConfirmButton confirm = ConfirmButton::by_family;
        Wants wants = Wants::one_way;
        std::function<Errors(const std::string& chord)> objections{};
    };

    Capture(Input& input, ControlNames names, Request request);
    ~Capture() override;

    [[nodiscard]] bool done() const { return done_; }
    /// Empty if the player gave up, or time ran out.
    [[nodiscard]] const std::string& chord() const { return chord_; }
    /// What was measured, if the chord ends in a joystick's axis.
    [[nodiscard]] const Travel::Marks& travel() const { return travel_; }
    /// Why the latest thing that the player did was not taken.
    [[nodiscard]] const std::optional<Error>& refusal() const { return refusal_; }
    [[nodiscard]] Wants wants() const { return request_.wants; }
    [[nodiscard]] Time deadline() const { return measuring_ ? measuring_->meter.deadline() : request_.deadline; }
    [[nodiscard]] const AxisSweep* sweep() const { return measuring_ ? &measuring_->meter.sweep() : nullptr; }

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
        Vec3 up{};  ///< Gravity, for the accelerometer.
    };
    struct Held {
        DeviceHandle device = DeviceHandle::none;
        ControlName name{};
    };
    struct Measuring {
        Held axis;
        Chord modifiers;
        AxisMeter meter;
    };

    [[nodiscard]] bool listens_to(const Device& device) const;
    [[nodiscard]] bool gives_up(const Device& device, const Event& event) const;
    [[nodiscard]] ControlName name(const Device& device, Control control) const;
    [[nodiscard]] Track& track(DeviceHandle device, Control control);

    void watch_level(const Device& device, const Event& event, ControlType type);
    void watch_distance(const Device& device, const Event& event, ControlType type);
    void watch_axis(const Device& device, const Event& event, const Track& level);
    void watch_gyro(const Device& device, const Event& event);
    void watch_tilt(const Device& device, const Event& event);
    void set_held(const Device& device, Control control, bool down);
    /// Takes the most that fits of a control that was moved one way: all of it, that axis, or that direction.
    void accept_movement(const Device& device, Control direction);
    void accept_held();
    void accept_measured();
    [[nodiscard]] Chord modifiers(std::size_t count) const;
    /// Takes the chord, or notes why not. False if it is of the wrong shape for the slot.
    bool accept(Chord chord, const ControlName& last);

    Input& input_;
    ControlNames names_;
    Request request_;
    std::vector<Track> tracks_;
    std::vector<Held> held_;  // Pressed since the start, in order.
    DeviceHandle newcomer_ = DeviceHandle::none;
    Time newcomer_since_{};
    std::optional<Measuring> measuring_;
    std::optional<Error> refusal_;
    std::string chord_;
    Travel::Marks travel_;
    bool done_ = false;
};

}  // namespace tiller::detail
