#pragma once

#include <vector>

#include "tiller/input.hpp"

namespace tiller::detail {

/// The modifiers that turn a key, a click or the wheel into one of the browser's shortcuts.
struct HeldModifiers {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;
    bool meta = false;

    template <class DomEvent>
    [[nodiscard]] static HeldModifiers of(const DomEvent& event) {
        return {event.ctrlKey, event.shiftKey, event.altKey, event.metaKey};
    }
};

/// Decides what the game keeps from the browser: whatever is bound in a context on some player's stack.
class Claims : private Observer {
public:
    explicit Claims(Input& input);
    ~Claims() override;

    /// For a key, a mouse button or one direction of the wheel.
    [[nodiscard]] bool keeps(Control control, HeldModifiers held);
    [[nodiscard]] bool keeps_touch();

private:
    struct Claim {
        Player player{};
        ContextId context{};
        Control control{};
        HeldModifiers needs{};
    };

    void on_change(Time time, const Change& change) override;
    void on_profile() override { stale_ = true; }

    void refresh();
    void add(Player player, ContextId context, const std::string& chord);
    [[nodiscard]] bool in_force(const Claim& claim) const;
    [[nodiscard]] bool names(Control bound, Control control) const;
    [[nodiscard]] bool is_an_action(Control modifier) const;

    Input& input_;
    std::vector<Claim> claims_;
    bool stale_ = true;
};

}  // namespace tiller::detail
