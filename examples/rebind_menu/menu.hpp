// A rebind menu as lines of text, for a game that has a UI of its own.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "tiller/player_controls.hpp"

namespace example {

inline constexpr const char* profile = R"(
start = ["menu"]

[actions]
jump = "button"
fire = "button"
crouch = "button"
move = "vector"
up = { type = "button", essential = true }
down = { type = "button", essential = true }
accept = { type = "button", essential = true }
back = { type = "button", essential = true }

[bindings.play]
jump = ["key.space", "pad.south"]
fire = ["mouse.left", "pad.right_trigger"]
crouch = ["key.c", "pad.east"]
move = [{ up = "key.w", down = "key.s", left = "key.a", right = "key.d" }, "pad.left_stick"]

[contexts.menu]
blocks = "all"

[bindings.menu]
up = ["key.up", "pad.dpad.up"]
down = ["key.down", "pad.dpad.down"]
accept = ["key.enter", "pad.confirm"]
back = ["key.escape", "pad.cancel"]
)";

class Menu {
public:
    explicit Menu(tiller::PlayerControls& controls) : controls_(controls) {}

    /// Gives false once the player has left, and their changes are saved.
    bool update(const tiller::Step& frame) {
        const auto pressed = [&](const char* action) { return frame[controls_.input().button(action)].pressed(); };
        if (controls_.capturing() != nullptr) return true;

        if (const tiller::Conflict* conflict = controls_.conflict()) {
            if (pressed("accept") && !conflict->choices.empty()) controls_.resolve(conflict->choices.front());
            if (pressed("back")) controls_.cancel_capture();
            return true;
        }

        const std::vector<tiller::Slot> slots = rows();
        if (pressed("down")) ++row_;
        if (pressed("up")) row_ += slots.size() - 1;
        row_ %= slots.size();
        if (pressed("accept")) controls_.capture(slots[row_]);
        return !pressed("back") || !controls_.apply().empty();
    }

    [[nodiscard]] std::vector<std::string> lines() const {
        if (const tiller::Slot* slot = controls_.capturing()) return {"Press a control for " + controls_.label(*slot)};
        const std::string accept = controls_.prompt(controls_.input().button("accept")).text;
        const std::string back = controls_.prompt(controls_.input().button("back")).text;
        if (const tiller::Conflict* conflict = controls_.conflict()) {
            return {controls_.prompt_for_control(conflict->control).text + " is used for " +
                        controls_.label(conflict->others[0]),
                    accept + ": take it   " + back + ": leave it"};
        }

        std::vector<std::string> text;
        for (const tiller::Slot& slot : rows()) {
            text.push_back((text.size() == row_ ? "> " : "  ") + controls_.label(slot) + ": " +
                           controls_.prompt(slot).text);
        }
        text.push_back(accept + ": change   " + back + ": save and leave");
        for (const tiller::Error& problem : controls_.problems()) text.push_back(to_string(problem));
        return text;
    }

private:
    /// Those of whichever device the player has in their hands.
    [[nodiscard]] std::vector<tiller::Slot> rows() const {
        const tiller::Device* pad = controls_.pad();
        const bool on_pad = pad != nullptr && pad->handle == controls_.input().device_in_use();
        std::vector<tiller::Slot> slots = controls_.slots(on_pad ? "pad" : "keyboard");
        std::erase_if(slots, [](const tiller::Slot& slot) { return slot.context != "play"; });
        return slots;
    }

    tiller::PlayerControls& controls_;
    std::size_t row_ = 0;
};

}  // namespace example
