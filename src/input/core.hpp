#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "compile/profiles.hpp"
#include "input/context_stacks.hpp"
#include "input/game_scales.hpp"
#include "input/input_access.hpp"
#include "input/sensor_demand.hpp"
#include "intake/calibrations.hpp"
#include "intake/lights.hpp"
#include "intake/rumbler.hpp"
#include "reader/readers.hpp"

namespace tiller::detail {

/// Owns the parts of an `Input`, and hands each event, change and command to those that it concerns. Whatever decides
/// what the steps are goes through here, so the parts are lent out only to be looked at.
class Core {
public:
    Core(const Profile& profile, const InputOptions& options);

    // What an adapter reports. What names something unknown is dropped and counted.

    void push(std::span<const Event> events);
    void push(Time time, const Change& change);
    DeviceHandle connect(Time time, const DeviceInfo& info);
    const Step& end_frame(Time now);

    // What the game does.

    /// One for the readers applies at the end of the step or frame that is being read, and any other at once.
    void apply(const Command& command);
    /// As a trace has it: after all that has been pushed.
    void apply_at(Time time, const Command& command);
    /// Both have passed `check_profile`.
    [[nodiscard]] Errors use_profile(const std::shared_ptr<const Profile>& game_profile,
                                     std::shared_ptr<const Profile> customised, Player player);
    void restore_calibrations(std::span<const SavedCalibration> saved);

    void recalibrate_gyro(DeviceHandle device);
    /// Also remembers it for the device's later connections.
    void enable(DeviceHandle device, bool on);
    void set_disabled_devices(std::span<const std::string> names);
    [[nodiscard]] std::span<const std::string> disabled_devices() const { return disabled_devices_; }
    void keep_sensors_on(bool on) { sensors_kept_on_ = on; }
    [[nodiscard]] bool needs_sensors(DeviceHandle device) const;

    /// A player is muted while the game says so, and while anything else holds them muted.
    void mute(bool on, Player player);
    void hold_mute(bool held, Player player);
    void begin(Interruption& interruption, Player player);
    void end(Interruption& interruption);

    void watch(Observer& observer) { observers_.add(observer); }
    /// Tells it a snapshot first.
    void record(Recorder& recorder);
    void stop_watching(Observer& observer) { observers_.remove(observer); }

    /// `player`, after ending the program if there is no such player.
    [[nodiscard]] Player one(Player player) const;
    /// Stops the program if the handle is empty, or from an `Input` of another profile.
    [[nodiscard]] ActionId own(ActionId action) const;
    /// The bit of one player, or all their bits.
    [[nodiscard]] std::uint16_t bits(Player player) const;

    [[nodiscard]] const Counters& counters() const { return counters_; }
    [[nodiscard]] const Observers& observers() const { return observers_; }
    [[nodiscard]] const Profiles& profiles() const { return profiles_; }
    [[nodiscard]] Time now() const { return timeline_.now(); }
    [[nodiscard]] const Devices& devices() const { return devices_; }
    [[nodiscard]] const Seats& seats() const { return seats_; }
    [[nodiscard]] const Intake& intake() const { return intake_; }
    [[nodiscard]] const Calibrations& calibrations() const { return calibrations_; }
    [[nodiscard]] const ContextStacks& stacks() const { return stacks_; }
    [[nodiscard]] TouchControlSet active_touch_controls() const;
    [[nodiscard]] UiCapture ui_capture() const { return ui_; }
    // These are downstream of the log, so they can be changed freely.
    [[nodiscard]] Readers& readers() { return readers_; }
    [[nodiscard]] Rumbler& rumbler() { return rumbler_; }
    [[nodiscard]] std::shared_ptr<void>& settings() { return settings_; }
    [[nodiscard]] Lights& lights() { return lights_; }

private:
    enum class When : std::uint8_t { latest, end_of_step };

    // Each is false if what it is given makes no sense. They are in the other core_*.cpp files.
    bool handle(const Connect& change);
    bool handle(const Disconnect& change);
    bool handle(const BatteryChange& change);
    bool handle(const Focus& change);
    bool handle(const PointerLock& change);
    bool handle(const PointerLeave& change);
    bool handle(const Resize& change);
    bool handle(const Touch& change);
    bool handle(const KeyboardLayout& change);

    bool handle(When when, const PushContext& command);
    bool handle(When when, const PopContext& command);
    bool handle(When when, const SetToggle& command);
    bool handle(When when, const SetScale& command);
    bool handle(When when, const ActiveTouchControls& command);
    bool handle(When when, const UiCapture& command);
    bool handle(When when, const Enable& command);
    bool handle(When when, const Mute& command);
    bool handle(When when, const AllowBackground& command);
    bool handle(When when, const AllowJoining& command);
    bool handle(When when, const Assign& command);
    bool handle(When when, const Leave& command);
    bool handle(When when, const Calibrate& command);
    bool handle(When when, const UseProfile& command);
    bool handle(When when, const EnableDevice& command);
    bool handle(When when, const PlaySolo& command);
    bool handle(When when, const SeatState& command);
    bool handle(When when, const ControlScene& command);
    bool handle(When when, const Reserve& command);
    bool handle(When when, const TrustSensors& command);

    void dispatch(When when, const Command& command);
    [[nodiscard]] bool knows(Player player) const {
        return player.number() >= 1 && player.number() <= profiles_.players();
    }
    [[nodiscard]] LogPlace place(When when) const;
    void announce(const Change& change) const { observers_.tell_change(timeline_.latest(), change); }
    void announce(When when, const Command& command) const;
    void send(When when, std::uint16_t players, ReaderCommand command);

    DeviceHandle plug_in(const DeviceInfo& info);
    [[nodiscard]] bool is_disabled(Port port) const;
    void free_seat(Player player);
    void update_mute(Player player);
    void offer_click(const Event& event);
    void ask_ui(Vec2 position);
    template <class StackCommand>
    bool move_context(When when, const StackCommand& command, bool push);
    void set_condition(bool Intake::Conditions::* condition, bool on);
    void withhold(When when);
    [[nodiscard]] Errors swap_profile(When when, const UseProfile& command);
    void publish_tables(When when);
    TILLER_RARE void drop_old_tables();

    Counters counters_;
    Observers observers_;
    Profiles profiles_;
    Timeline timeline_;
    Readers readers_;
    Devices devices_;
    Seats seats_;
    Intake intake_;
    Calibrations calibrations_;
    Rumbler rumbler_;
    Lights lights_;
    SensorDemand sensor_demand_;
    ContextStacks stacks_;
    GameScales scales_;
    std::optional<TouchControlSet> replayed_touch_controls_;  // As a recording has them.
    std::optional<TouchControlSet> recorded_touch_controls_;  // As recorders were last told.
    UiCapture ui_;
    bool sensors_kept_on_ = false;
    std::vector<std::string> disabled_devices_;
    std::uint16_t muted_by_game_ = 0;  // A bit for each player.
    std::array<int, limits::players> mute_holds_{};
    std::vector<std::pair<Interruption*, Player>> interruptions_;
    std::vector<std::shared_ptr<const Tables>> published_;  // By player: what the readers were last sent.
    std::uint64_t tables_from_ = 0;                         // The numbers of the commands that may still hold tables.
    std::uint64_t tables_until_ = 0;
    std::shared_ptr<void> settings_;  // See `InputAccess::settings`.
};

}  // namespace tiller::detail
