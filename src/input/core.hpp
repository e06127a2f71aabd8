#pragma once

#include <vector>

#include "compile/profiles.hpp"
#include "input/input_access.hpp"
#include "intake/calibrations.hpp"
#include "intake/routine.hpp"
#include "intake/rumbler.hpp"

namespace tiller::detail {

/// One player's context stack as the game last left it, and as it was before that.
struct Stack {
    std::vector<ContextId> contexts;
    std::vector<ContextId> before;
    Time changed_at{};
};

/// The parts of an `Input`, and the changes that concern more than one of them.
class Core {
public:
    using When = Timeline::When;

    Core(const Profile& profile, const InputOptions& options);

    void push(const Event& event) {
        if (!Routine::is_motion(event)) return push_other(event);
        if (!routine().merge_motion(event)) push_new_motion(event);
    }

    /// A change that names something unknown is dropped and counted.
    void apply(When when, const Change& change);
    DeviceHandle connect(const DeviceInfo& info);
    [[nodiscard]] Errors use_profile(When when, const UseProfile& change);
    const Step& end_frame(Time now) {
        const Step& step = timeline.end_frame(now);
        intake.end_frame();
        seats.end_frame();
        devices.end_frame();
        rumbler.end_frame(timeline.now());
        if (!interruptions.empty()) tell_interruptions();
        return step;
    }

    void watch(Observer& observer, Recorder* recorder = nullptr);
    /// Mutes while the game says so, and while there is an interruption.
    void update_mute();

    [[nodiscard]] bool knows(Player player) const {
        return player.number() >= 1 && player.number() <= profiles.players();
    }
    /// `player`, after ending the program if there is no such player.
    [[nodiscard]] Player one(Player player) const;
    /// The bit of one player, or all their bits.
    [[nodiscard]] std::uint16_t bits(Player player) const;

    Counters counters;
    Observers observers;
    Profiles profiles;
    Timeline timeline;
    Devices devices;
    Seats seats;
    Intake intake;
    Calibrations calibrations;
    Rumbler rumbler;
    std::vector<Stack> stacks;
    CaptureForUi ui;
    Vec2 window;
    bool pointer_locked = false;
    bool muted_by_game = false;
    std::vector<Interruption*> interruptions;

private:
    /// Each is false if the change makes no sense.
    bool take(When when, const Connect& change);
    bool take(When when, const Disconnect& change);
    bool take(When when, const Focus& change);
    bool take(When when, const PointerLock& change);
    bool take(When when, const Resize& change);
    bool take(When when, const Touch& change);
    bool take(When when, const KeyboardLayout& change);
    bool take(When when, const PushContext& change);
    bool take(When when, const PopContext& change);
    bool take(When when, const SetToggle& change);
    bool take(When when, const CaptureForUi& change);
    bool take(When when, const Enable& change);
    bool take(When when, const Mute& change);
    bool take(When when, const AllowBackground& change);
    bool take(When when, const AllowJoining& change);
    bool take(When when, const Assign& change);
    bool take(When when, const Leave& change);
    bool take(When when, const Calibrate& change);
    bool take(When when, const UseProfile& change);

    void announce(When when, const Change& change) const;
    template <class StackChange, class Edit>
    bool edit_stacks(When when, const StackChange& change, Edit edit);
    bool set_condition(const Change& change, bool Intake::Conditions::* condition, bool on);
    void withhold(When when);
    void publish_tables(When when);
    [[nodiscard]] Routine routine() { return {timeline, devices, seats}; }
    void push_new_motion(const Event& event);
    void push_other(const Event& event);
    void push_with_care(const Event& event);
    void ask_ui(Vec2 position);
    void tell_interruptions();

    std::vector<std::shared_ptr<const Tables>> published_;  // By player.
};

}  // namespace tiller::detail
