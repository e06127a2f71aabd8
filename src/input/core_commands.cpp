// What `Core` does with the game's own calls.

#include <cmath>
#include <utility>
#include <variant>

#include "input/core.hpp"

namespace tiller::detail {
namespace {

/// For the length of one of the game's calls, which it may make while it looks at a step.
class StepGuard {
public:
    StepGuard(Readers& readers, Intake& intake) : readers_(readers) {
        readers_.protect_steps(true);
        intake.finish_report();
    }
    StepGuard(const StepGuard&) = delete;
    StepGuard& operator=(const StepGuard&) = delete;
    ~StepGuard() { readers_.protect_steps(false); }

private:
    Readers& readers_;
};

}  // namespace

void Core::apply(const Command& command) {
    const StepGuard guard{readers_, intake_};
    dispatch(When::end_of_step, command);
}

void Core::apply_at(Time time, const Command& command) {
    intake_.stamp(time);
    dispatch(When::latest, command);
}

Errors Core::use_profile(const std::shared_ptr<const Profile>& game_profile, std::shared_ptr<const Profile> customised,
                         Player player) {
    const StepGuard guard{readers_, intake_};
    Errors errors = swap_profile(When::end_of_step, {std::move(customised), player});
    if (errors.empty()) profiles_.set_game_profile(game_profile, bits(player));
    return errors;
}

void Core::restore_calibrations(std::span<const SavedCalibration> saved) {
    const StepGuard guard{readers_, intake_};
    calibrations_.restore(saved);
}

void Core::dispatch(When when, const Command& command) {
    if (!std::visit([this, when](const auto& it) { return handle(when, it); }, command)) ++counters_.dropped;
}

LogPlace Core::place(When when) const {
    return timeline_.place_for_command(when == When::latest ? timeline_.end() : readers_.place());
}

void Core::announce(When when, const Command& command) const {
    observers_.tell_command(place(when).time, command, when == When::end_of_step);
}

void Core::send(When when, std::uint16_t players, ReaderCommand command) {
    timeline_.add_command(place(when), players, std::move(command));
}

template <class StackCommand>
bool Core::move_context(When when, const StackCommand& command, bool push) {
    const std::uint16_t players = bits(command.player);
    if (players == 0 || command.context.index >= profiles_.of().contexts.size()) return false;
    announce(when, command);
    stacks_.move(place(when).time, players, command.context, push);
    send(when, players, command);
    return true;
}

bool Core::handle(When when, const PushContext& command) {
    return move_context(when, command, true);
}

bool Core::handle(When when, const PopContext& command) {
    return move_context(when, command, false);
}

bool Core::handle(When when, const SetToggle& command) {
    const std::vector<Action>& actions = profiles_.of().actions;
    if (bits(command.player) == 0 || command.action.index >= actions.size()) return false;
    if (actions[command.action.index].type != ActionType::button) return false;
    announce(when, command);
    send(when, bits(command.player), command);
    return true;
}

bool Core::handle(When when, const SetScale& command) {
    constexpr float largest = 1e6F;
    const std::vector<Action>& actions = profiles_.of().actions;
    const std::uint16_t players = bits(command.player);
    if (players == 0 || command.action.index >= actions.size() ||
        actions[command.action.index].type == ActionType::button)
        return false;
    if (command.source != gyro_source && command.source >= profiles_.catalog().kind_count()) return false;
    if (!(std::fabs(command.factor) <= largest)) return false;
    if (!scales_.set(players, command)) return true;
    announce(when, command);
    send(when, players, command);
    return true;
}

bool Core::handle(When when, const UiCapture& command) {
    if (std::exchange(ui_, command) == command) return true;
    announce(when, command);
    withhold(when);
    return true;
}

bool Core::handle(When when, const Enable& command) {
    if (static_cast<std::size_t>(command.kind) >= profiles_.catalog().kind_count()) return false;
    Intake::Conditions conditions = intake_.conditions();
    if (((conditions.disabled & bit(command.kind)) == 0) == command.on) return true;
    announce(when, command);
    conditions.disabled ^= bit(command.kind);
    intake_.set_conditions(conditions);
    withhold(when);
    return true;
}

void Core::withhold(When when) {
    Kinds for_ui = 0;
    if (ui_.keyboard) for_ui |= bit(DeviceKind::keyboard);
    if (ui_.mouse) for_ui |= bit(DeviceKind::mouse) | bit(DeviceKind::touch);
    if (ui_.pad) for_ui |= bit(DeviceKind::pad);
    send(when, bits(every_player), Withheld{for_ui, intake_.conditions().disabled});
}

bool Core::handle(When when, const UseProfile& command) {
    return command.profile && bits(command.player) != 0 && check_profile(*command.profile).empty() &&
           swap_profile(when, command).empty();
}

Errors Core::swap_profile(When when, const UseProfile& command) {
    const std::size_t joysticks = profiles_.named_joysticks().size();
    Errors errors = profiles_.use(command.profile, bits(command.player));
    if (!errors.empty()) return errors;
    announce(when, command);
    publish_tables(when);
    if (profiles_.named_joysticks().size() != joysticks) devices_.rename_joysticks();
    return errors;
}

void Core::publish_tables(When when) {
    bool motion_merges = true;
    for (int number = 1; number <= profiles_.players(); ++number) {
        const Player player{number};
        const std::shared_ptr<const Tables>& tables = profiles_.tables(player);
        sensor_demand_.set_tables(player, *tables);
        motion_merges = motion_merges && tables->motion_merges;
        if (std::exchange(published_[player.index()], tables) == tables) continue;
        send(when, bit(player), tables);
        tables_until_ = timeline_.log().commands.end();
    }
    scales_.make_room_for(profiles_.of().actions.size());
    stacks_.reserve(profiles_.of().contexts.size());
    timeline_.allow_merging(motion_merges);
}

/// A slider that is dragged makes new tables in each frame, so they cannot wait until the log overwrites them.
void Core::drop_old_tables() {
    const std::uint64_t read = readers_.pass_commands(tables_until_);
    timeline_.clear_commands(std::exchange(tables_from_, read), read);
}

// The rest change what intake decides, so they cannot apply in the past.

void Core::set_condition(bool Intake::Conditions::* condition, bool on) {
    Intake::Conditions conditions = intake_.conditions();
    conditions.*condition = on;
    intake_.set_conditions(conditions);
}

bool Core::handle(When /*when*/, const AllowBackground& command) {
    if (command.on == intake_.conditions().background) return true;
    announce(When::latest, command);
    set_condition(&Intake::Conditions::background, command.on);
    return true;
}

}  // namespace tiller::detail
