#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rebind/layers.hpp"
#include "tiller/slot.hpp"

namespace tiller::detail {

/// The lists of bindings that an edit replaces.
using Edit = std::vector<BindingOverride>;

/// Works out what binding and unbinding would change, without changing anything.
/// Slots must name their context and their device, and an action that exists.
class Editor {
public:
    Editor(const Layers& layers, const Hardware& hardware) : layers_(layers), hardware_(hardware) {}

    [[nodiscard]] bool fits(const Slot& slot, std::string_view control) const;
    [[nodiscard]] std::optional<Conflict> find_conflict(const Slot& slot, const std::string& control) const;
    [[nodiscard]] Result<Edit> bind(const Slot& slot, const std::string& control, Resolution resolution) const;
    [[nodiscard]] Result<Edit> unbind(const Slot& slot) const;
    [[nodiscard]] Edit reset(const Slot& slot) const;

private:
    [[nodiscard]] const ControlNames& names() const { return layers_.bound.names(); }
    [[nodiscard]] std::vector<Binding>& touch(Edit& edit, const Slot& slot) const;
    [[nodiscard]] std::vector<Slot> with_twins(const Slot& slot) const;
    void copy_to_twins(Edit& edit) const;
    [[nodiscard]] bool act_together(const Slot& slot, const Slot& other) const;
    [[nodiscard]] std::vector<Slot> holders(const Slot& slot, std::string_view control) const;
    [[nodiscard]] bool hides(const Slot& slot, const Slot& other) const;
    [[nodiscard]] Binding model_for(const Slot& slot, std::string_view control) const;
    void put(Edit& edit, const Slot& slot, const std::string& control) const;
    void clear(Edit& edit, const Slot& slot) const;
    void restore(Edit& edit, const Slot& slot, std::vector<Slot>& emptied) const;
    [[nodiscard]] Result<Edit> finish(Edit edit) const;

    const Layers& layers_;
    Hardware hardware_;
};

/// `settings` with the edit, less every entry that only repeats the game's bindings.
[[nodiscard]] Settings with_edit(const BindingTable& profile, Settings settings, const Edit& edit);

}  // namespace tiller::detail
