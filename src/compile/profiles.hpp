#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "compile/profile_order.hpp"
#include "compile/tables.hpp"
#include "step/origin.hpp"

namespace tiller::detail {

/// The profile that each player has in force, compiled. In all of them an action or a context has the same index,
/// and keeps it for good.
class Profiles {
public:
    Profiles(const Profile& first, InputOptions options);

    [[nodiscard]] const InputOptions& options() const { return options_; }
    [[nodiscard]] const ControlCatalog& catalog() const { return catalog_; }
    [[nodiscard]] const KeyboardLayout& layout() const { return layout_; }
    [[nodiscard]] const std::vector<std::string>& named_joysticks() const { return named_joysticks_; }
    [[nodiscard]] const Profile& first() const { return *first_; }
    [[nodiscard]] const std::shared_ptr<const Tables>& tables(Player player = {}) const {
        return tables_[player.index()];
    }
    [[nodiscard]] const Profile& of(Player player = {}) const { return *tables(player)->profile; }
    /// What the game gave that player, before their own settings were laid over it.
    [[nodiscard]] const Profile& game_profile(Player player) const { return *game_profiles_[player.index()]; }
    void set_game_profile(const std::shared_ptr<const Profile>& profile, std::uint16_t players);
    [[nodiscard]] int players() const { return first_->players; }
    [[nodiscard]] const ActionList& actions() const { return tables()->action_list; }
    [[nodiscard]] std::uint32_t context_origin() const { return context_origin_; }

    /// Gives these players a new profile, which has passed `check_profile`, or changes nothing and says why not.
    [[nodiscard]] Errors use(std::shared_ptr<const Profile> next, std::uint16_t players);
    void set_layout(const KeyboardLayout& layout);

private:
    [[nodiscard]] std::shared_ptr<const Tables> tables_for(std::shared_ptr<const Profile> profile);
    [[nodiscard]] Errors check_fit(const Profile& profile) const;

    InputOptions options_;
    std::shared_ptr<const Profile> first_;
    std::uint32_t context_origin_ = origin_of(first_->contexts);
    ControlCatalog catalog_;
    KeyboardLayout layout_;
    std::vector<std::string> named_joysticks_;
    ProfileOrder order_;
    std::vector<std::shared_ptr<const Tables>> tables_;  // By player, as is the next.
    std::vector<std::shared_ptr<const Profile>> game_profiles_;
};

}  // namespace tiller::detail
