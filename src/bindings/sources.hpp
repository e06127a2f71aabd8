#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bindings/binding_table.hpp"
#include "bindings/firing.hpp"

namespace tiller::detail {

/// Sees through `action.NAME` to the physical controls behind it, on one kind of device. An action that the context
/// does not bind is looked up in the others.
class Sources {
public:
    Sources(const BindingTable& table, std::string_view context, std::string_view device)
        : table_(table), context_(context), device_(device) {}

    [[nodiscard]] std::string_view device() const { return device_; }

    /// The action's bindings in the context, as the player's hands know them.
    [[nodiscard]] std::vector<Binding> of(std::string_view action) const;
    /// One for each way to drive the binding, or a composite with all of them. A plain press takes on the tap or the
    /// hold of the action that it reads.
    [[nodiscard]] std::vector<Binding> physical(const Binding& written) const;
    /// Each physical chord that stands for this one.
    [[nodiscard]] std::vector<std::string> physical(std::string_view chord) const;

    struct Dud {
        std::string chord;
        NeverFires why;
    };
    /// Those of the binding's physical chords that can never fire it.
    [[nodiscard]] std::vector<Dud> duds(const Binding& binding, const Hardware& hardware) const;

private:
    [[nodiscard]] const ControlNames& names() const { return table_.names(); }
    [[nodiscard]] const std::vector<Binding>& behind(std::string_view action) const;
    [[nodiscard]] std::vector<Binding> behind(const ControlName& name) const;
    /// The chord's modifiers, each way that they can be held, as the start of a chord's text.
    [[nodiscard]] std::vector<std::string> prefixes(const Chord& chord) const;
    [[nodiscard]] std::vector<Binding> physical_whole(const Binding& binding) const;

    const BindingTable& table_;
    std::string context_;
    std::string device_;
    mutable std::map<std::string, std::vector<Binding>, std::less<>> known_;
    mutable int depth_ = 0;
};

}  // namespace tiller::detail
