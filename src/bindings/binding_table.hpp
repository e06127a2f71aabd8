#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bindings/control_names.hpp"
#include "tiller/profile.hpp"
#include "tiller/slot.hpp"

namespace tiller::detail {

/// A valid profile, read and changed in the units that settings use: one action, one context, one kind of device.
class BindingTable {
public:
    explicit BindingTable(Profile profile);

    [[nodiscard]] const Profile& profile() const { return contents_->profile; }
    /// The same, to keep. It stays as it is when the table changes.
    [[nodiscard]] std::shared_ptr<const Profile> shared_profile() const { return {contents_, &contents_->profile}; }
    [[nodiscard]] const ControlNames& names() const { return names_->controls; }
    /// True for a copy, until one of the two is changed.
    [[nodiscard]] bool is_copy_of(const BindingTable& other) const { return contents_ == other.contents_; }

    /// Null if there is none.
    [[nodiscard]] const Action* action(std::string_view name) const;
    [[nodiscard]] const Context* context(std::string_view name) const;

    /// What an action that `was` so named is called now. Any other name is returned unchanged.
    [[nodiscard]] std::string_view current_name(std::string_view name) const;

    /// Marked so, or bound by the game to Escape, Start, confirm or cancel, or read by an action that is.
    [[nodiscard]] bool essential(std::string_view action) const { return names_->essential.contains(action); }

    /// Whether the action or the context is so marked. Both must exist.
    [[nodiscard]] bool hidden(std::string_view context, std::string_view action) const;
    [[nodiscard]] bool locked(std::string_view context, std::string_view action) const;

    /// Whether the context has the action, even if with no binding.
    [[nodiscard]] bool lists(std::string_view context, std::string_view action) const;

    /// Those that list the action, in the profile's order.
    [[nodiscard]] std::vector<const Context*> contexts_of(std::string_view action) const;

    /// The first context that lists the action, else the first to start. Empty if there is no context.
    [[nodiscard]] std::string_view home(std::string_view action) const;

    /// Where the profile lists the action: in which context, and as which of its entries.
    struct Listing {
        std::size_t context = 0;
        std::size_t entry = 0;
    };
    [[nodiscard]] std::span<const Listing> listings(std::string_view action) const;

    [[nodiscard]] std::span<const Binding> all(std::string_view context, std::string_view action) const;

    /// Of a composite that mixes devices, this has just that device's controls. An empty `device` gives the
    /// bindings that are made of actions alone.
    [[nodiscard]] std::vector<Binding> on(std::string_view context, std::string_view action,
                                          std::string_view device) const;
    [[nodiscard]] std::vector<Binding> on(const Slot& slot) const { return on(slot.context, slot.action, slot.device); }

    /// The actions that this one reads as controls, directly or through others.
    [[nodiscard]] std::set<std::string> reads(std::string_view action) const;

    /// What is wrong with the first of these that the action cannot have. Paths start with the action's name.
    [[nodiscard]] Errors check(const Action& action, std::span<const Binding> bindings) const;

    /// The context and the action must exist. The new bindings take the places of the old, since order settles ties.
    void replace(const BindingOverride& change);
    void set_confirm(ConfirmButton confirm);

private:
    using Index = std::map<std::string, std::size_t, std::less<>>;

    // Copies of a table share both of these, the contents until one is changed.
    struct Names {
        ControlNames controls;
        Index actions{};
        Index earlier_actions{};
        Index contexts{};
        std::set<std::string, std::less<>> essential{};
    };
    struct Contents {
        Profile profile;
        std::vector<std::vector<Listing>> listings{};  // By action, each in the order of the contexts.
    };

    [[nodiscard]] Contents& own_contents();
    [[nodiscard]] const Listing* find_listing(std::string_view context, std::string_view action) const;
    void find_essential_actions();
    /// Just the controls that are, or are not, on `device`.
    [[nodiscard]] std::vector<Binding> filter(std::span<const Binding> bindings, std::string_view device,
                                              bool on_it) const;

    std::shared_ptr<Contents> contents_;
    std::shared_ptr<Names> names_;
};

}  // namespace tiller::detail
