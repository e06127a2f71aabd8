#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tiller/control.hpp"
#include "tiller/touch.hpp"

namespace tiller::detail {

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
    [[nodiscard]] std::span<const Report> track(const Touch& touch, std::span<const TouchControl> on_screen,
                                                Vec2 window);

    [[nodiscard]] std::span<const Contact> contacts() const { return contacts_; }
    void clear() { contacts_.clear(); }

private:
    void land(const Touch& touch, std::span<const TouchControl> on_screen, Vec2 window);
    void move(Contact& contact, Vec2 to, std::span<const TouchControl> on_screen, Vec2 window);
    void lift(Contact contact, bool cancelled);
    [[nodiscard]] std::ptrdiff_t fingers_on(int control) const;
    [[nodiscard]] std::optional<float> gap() const;

    std::vector<Contact> contacts_;
    std::vector<Report> reports_;
};

}  // namespace tiller::detail
