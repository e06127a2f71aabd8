#include "compile/profiles.hpp"

#include <optional>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "step/origin.hpp"

namespace tiller::detail {
namespace {

Profile with_start(Profile profile) {
    if (profile.start.empty() && profile.contexts.size() == 1) profile.start = {profile.contexts.front().name};
    return profile;
}

std::shared_ptr<const Profile> checked(const Profile& profile, const InputOptions& options) {
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    Errors errors;  // It would be half of each run. The fuzzers that vary a profile at will check it themselves.
#else
    Errors errors = check_profile(profile);
#endif
    if (errors.empty()) errors = check_registered(profile, options);
    if (!errors.empty()) fail("this profile cannot be used:\n" + to_string(errors));
    return std::make_shared<const Profile>(with_start(profile));
}

Error beyond(std::size_t limit, std::string_view what) {
    return {"with those of earlier profiles, this one goes over the limit of " + std::to_string(limit) + " " +
            std::string{what}};
}

}  // namespace

Profiles::Profiles(const Profile& first, InputOptions options)
    : options_(std::move(options)), first_(checked(first, options_)), catalog_(catalog_of(first)) {
    static_cast<void>(order_.arrange(*first_));
    game_profiles_.assign(static_cast<std::size_t>(first.players), first_);
    tables_.assign(static_cast<std::size_t>(first.players), tables_for(first_));
}

std::shared_ptr<const Tables> Profiles::tables_for(std::shared_ptr<const Profile> profile) {
    return compile(std::move(profile), layout_, options_, origin_of(first_->actions), named_joysticks_);
}

Errors Profiles::use(std::shared_ptr<const Profile> next, std::uint16_t players) {
    Errors errors = check_registered(*next, options_);
    if (!errors.empty()) return errors;
    std::optional<ProfileOrder> order;
    if (!order_.is_arranged(*next))
        next = std::make_shared<const Profile>(order.emplace(order_).arrange(with_start(*next)));
    errors = check_fit(*next);
    if (!errors.empty()) return errors;

    std::vector<std::string> joysticks = named_joysticks_;
    const std::shared_ptr<const Tables> compiled =
        compile(next, layout_, options_, origin_of(first_->actions), joysticks);
    if (joysticks.size() > limits::named_joysticks) return {beyond(limits::named_joysticks, "named joysticks")};
    named_joysticks_ = std::move(joysticks);
    if (order) order_ = std::move(*order);

    for (std::size_t index = 0; index < tables_.size(); ++index) {
        const Profile& own = *tables_[index]->profile;
        if (((players >> index) & 1U) != 0) {
            if (own != *next) tables_[index] = compiled;
        } else if (own.actions.size() != next->actions.size() || own.contexts.size() != next->contexts.size()) {
            tables_[index] = tables_for(std::make_shared<const Profile>(order_.extend(own)));
        }
    }
    catalog_ = catalog_of(of());
    return {};
}

void Profiles::set_game_profile(const std::shared_ptr<const Profile>& profile, std::uint16_t players) {
    for (std::size_t index = 0; index < game_profiles_.size(); ++index) {
        if (((players >> index) & 1U) != 0) game_profiles_[index] = profile;
    }
}

Errors Profiles::check_fit(const Profile& profile) const {
    constexpr std::string_view fixed = " cannot change while the game runs";
    Errors errors;
    if (profile.players != players()) errors.push_back({"the number of players" + std::string{fixed}, "players"});
    if (ControlCatalog{profile.devices, profile.touch} != ControlCatalog{first_->devices, first_->touch}) {
        errors.push_back({"the names and types of declared and on-screen controls" + std::string{fixed}});
    }
    for (std::size_t index = 0; index < of().actions.size(); ++index) {
        const Action& action = profile.actions[index];
        if (action.type == of().actions[index].type) continue;
        errors.push_back({"the type of " + in_quotes(action.name) + std::string{fixed}, "actions." + action.name});
    }
    if (profile.actions.size() > limits::actions) errors.push_back(beyond(limits::actions, "actions"));
    if (profile.contexts.size() > limits::contexts) errors.push_back(beyond(limits::contexts, "contexts"));
    return errors;
}

void Profiles::set_layout(const KeyboardLayout& layout) {
    if (layout == layout_) return;
    layout_ = layout;
    std::shared_ptr<const Tables> compiled;
    for (std::shared_ptr<const Tables>& tables : tables_) {
        if (!compiled || compiled->profile != tables->profile) {
            compiled = tables_for(tables->profile);
        }
        tables = compiled;
    }
}

}  // namespace tiller::detail
