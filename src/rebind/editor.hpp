#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rebind/layers.hpp"
#include "rebind/prompter.hpp"
#include "tiller/slot.hpp"

namespace tiller::detail {

/// The lists of bindings that an edit replaces.
using Edit = std::vector<BindingOverride>;

struct MeasuredAxis {
    ControlName axis{};
    Travel::Marks travel{};
};

/// Works out what binding and unbinding would change, without changing anything.
/// Slots must name their context and their device, and an action that exists.
class Editor {
public:
    /// The `Error::reason` for a control of the wrong shape, such as a key for a whole `vector`.
    static constexpr std::string_view misfit = "refusal.misfit";

    Editor(const Layers& layers, const Prompter& words, const MeasuredAxis& measured)
        : layers_(layers), words_(words), measured_(measured) {}

    /// What a player means by pressing `chord` for the slot: with the actions that stand for its modifiers.
    [[nodiscard]] std::string as_captured(const Slot& slot, const std::string& chord) const;

    /// Why the slot cannot have the control, whatever becomes of the other slots. Empty if it can.
    [[nodiscard]] Errors objections(const Slot& slot, const std::string& control) const;
    [[nodiscard]] std::optional<Conflict> find_conflict(const Slot& slot, const std::string& control) const;
    [[nodiscard]] Result<Edit> bind(const Slot& slot, const std::string& control, Resolution resolution) const;
    [[nodiscard]] Result<Edit> unbind(const Slot& slot) const;
    [[nodiscard]] Edit reset(const Slot& slot) const;
    [[nodiscard]] Error locked_error(const std::string& action) const;

private:
    struct Holder {
        Slot slot;
        Binding binding;
    };
    struct Transfer {
        Slot slot;
        std::string control;
    };
    enum class Among : std::uint8_t { shown, hidden };

    [[nodiscard]] const ControlNames& names() const { return layers_.bound.names(); }
    [[nodiscard]] const Hardware& hardware() const { return words_.hardware(); }

    // In conflicts.cpp.
    [[nodiscard]] bool has_shape(const Slot& slot, std::string_view control) const;
    [[nodiscard]] Errors why_never(const BindingTable& table, const Slot& slot, const Binding& binding) const;
    [[nodiscard]] Errors harm_to_readers(const Slot& slot, const std::string& control) const;
    [[nodiscard]] bool overlap(const Slot& slot, std::string_view control, const Slot& other,
                               std::string_view its) const;
    [[nodiscard]] Error essential_error(const std::string& action) const;
    [[nodiscard]] bool act_together(const Slot& slot, const Slot& other) const;
    [[nodiscard]] bool hides(const Slot& slot, const Slot& other) const;
    [[nodiscard]] bool go_together(const Slot& slot, const Slot& other) const;
    [[nodiscard]] bool clash(const Slot& slot, const Binding& binding, const Holder& holder) const;
    /// The slots that act together with this one and have the control. The slot's own action counts as shown.
    [[nodiscard]] std::vector<Holder> holders(const Slot& slot, std::string_view control, Among among) const;
    /// The holders that a player would be asked about.
    [[nodiscard]] std::vector<Slot> rivals(const Slot& slot, const std::string& control) const;
    [[nodiscard]] Result<std::vector<Transfer>> swap_for(const Slot& slot, const std::string& control) const;

    // In editor.cpp.
    [[nodiscard]] std::vector<Binding>& touch(Edit& edit, const Slot& slot) const;
    [[nodiscard]] std::vector<Slot> with_twins(const Slot& slot) const;
    void copy_to_twins(Edit& edit) const;
    /// Empty for a new slot.
    [[nodiscard]] std::string control_in(const Slot& slot) const;
    [[nodiscard]] Binding model_for(const Slot& slot, std::string_view control) const;
    /// A travel belongs to its axis, and goes with it from slot to slot.
    [[nodiscard]] Travel::Marks travel_for(const Slot& slot, std::string_view control) const;
    /// The binding that the slot would be a part of, if it had the control.
    [[nodiscard]] Binding with_control(const Slot& slot, const std::string& control) const;
    const Binding& put(Edit& edit, const Slot& slot, const std::string& control) const;
    void clear(Edit& edit, const Slot& slot) const;
    void keep_holders(Edit& edit, const Slot& slot, std::string_view control) const;
    void restore(Edit& edit, const Slot& slot, std::vector<Slot>& emptied) const;
    [[nodiscard]] Result<Edit> finish(Edit edit) const;

    const Layers& layers_;
    Prompter words_;
    const MeasuredAxis& measured_;
};

/// `settings` with the edit, less every entry that only repeats the game's bindings.
[[nodiscard]] Settings with_edit(const BindingTable& profile, Settings settings, const Edit& edit);

}  // namespace tiller::detail
