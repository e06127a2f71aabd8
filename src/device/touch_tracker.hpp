#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "tiller/control.hpp"
#include "tiller/touch.hpp"

namespace tiller::detail {

/// On-screen controls by their index in the profile.
using TouchControlSet = std::bitset<limits::declared_controls>;

struct OnScreen {
    std::span<const TouchControl> controls{};
    TouchControlSet active{};  ///< Those that take a finger.

    [[nodiscard]] const TouchControl& operator[](int index) const { return controls[static_cast<std::size_t>(index)]; }
};

[[nodiscard]] Control on_screen_control(std::size_t index);

/// Works out the controls of the touch screen from what the fingers do.
class TouchTracker {
public:
    /// What a control does because of a finger.
    struct Report {
        Control control{};
        Vec2 value{};
        bool cancelled = false;
    };

    TouchTracker();

    /// The result is valid until the next call.
    [[nodiscard]] std::span<const Report> track(const Touch& touch, const OnScreen& on_screen, Vec2 window);

    [[nodiscard]] std::span<const Contact> contacts() const { return contacts_; }
    void clear() { contacts_.clear(); }

private:
    void land(const Touch& touch, const OnScreen& on_screen, Vec2 window);
    void move(Contact& contact, Vec2 to, const OnScreen& on_screen, Vec2 window);
    void slide(Contact& contact, const OnScreen& on_screen, Vec2 window);
    void lift(Contact contact, bool cancelled);
    [[nodiscard]] std::ptrdiff_t fingers_on(int control) const;
    [[nodiscard]] std::optional<float> gap() const;

    std::vector<Contact> contacts_;
    std::vector<Report> reports_;
};

}  // namespace tiller::detail
