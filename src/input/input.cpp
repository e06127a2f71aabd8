#include "tiller/input.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fields/layout.hpp"
#include "input/core.hpp"
#include "reader/explain.hpp"
#include "tiller/profile_fields.hpp"

namespace tiller {
namespace {

using detail::Core;
using detail::fail;
using detail::in_quotes;

template <class Id, class Item>
Result<Id> find_named(const std::vector<Item>& items, std::uint32_t origin, std::string_view name,
                      std::string_view what) {
    const auto found = std::ranges::find(items, name, &Item::name);
    if (found != items.end()) return Id{static_cast<std::uint32_t>(found - items.begin()), origin};
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(), &Item::name);
    constexpr std::size_t most_listed = 16;
    std::string hint = detail::suggest(name, names);
    if (hint.empty() && names.size() <= most_listed) {
        for (const std::string& known : names) hint += (hint.empty() ? "; it has " : ", ") + known;
    }
    return Error{"the profile has no " + std::string{what} + " " + in_quotes(name) + hint};
}

Player one_or_all(const Core& core, Player player) {
    return player == every_player ? player : core.one(player);
}

detail::SetScale scale_command(const Core& core, ActionId action, detail::ScaleSource source, float factor,
                               Player player) {
    const ActionId own = core.own(action);
    if (core.profiles().of().actions[own.index].type == ActionType::button)
        fail("set_scale takes any action but a button");
    return {own, source, factor, one_or_all(core, player)};
}

ContextId known(const Core& core, ContextId context) {
    const std::uint32_t index = detail::checked_index(context, core.profiles().context_origin());
    if (index >= core.profiles().of().contexts.size()) fail("take a context's handle from Input::context");
    return context;
}

}  // namespace

Input::Input(const Profile& profile, const InputOptions& options) : core_(std::make_shared<Core>(profile, options)) {}
Input::~Input() = default;

Button Input::button(std::string_view action) const {
    return find_action<Button>(action).value();
}
Axis Input::axis(std::string_view action) const {
    return find_action<Axis>(action).value();
}
Vector Input::vector(std::string_view action) const {
    return find_action<Vector>(action).value();
}
Amount Input::amount(std::string_view action) const {
    return find_action<Amount>(action).value();
}
Motion Input::motion(std::string_view action) const {
    return find_action<Motion>(action).value();
}
Position Input::position(std::string_view action) const {
    return find_action<Position>(action).value();
}
ContextId Input::context(std::string_view name) const {
    return find_context(name).value();
}
Control Input::control(std::string_view name) const {
    const ControlName parsed = catalog().parse(name).value();
    return parsed.character != 0 ? layout().key_for(parsed.character).value_or(Control{}) : parsed.control;
}

Result<ActionId> Input::find_action(std::string_view name) const {
    return find_named<ActionId>(profile().actions, core_->profiles().actions().origin, name, "action");
}

Result<ActionId> Input::find_action(std::string_view name, ActionType wanted) const {
    Result<ActionId> action = find_action(name);
    if (!action || profile().actions[action->index].type == wanted) return action;
    const std::string type{detail::choice_name(profile().actions[action->index].type)};
    return Error{"the action " + in_quotes(name) + " is of type " + type + ", so ask for it with Input::" + type};
}

Result<ContextId> Input::find_context(std::string_view name) const {
    return find_named<ContextId>(profile().contexts, core_->profiles().context_origin(), name, "context");
}

void Input::push(const Event& event) {
    core_->push({&event, 1});
}

void Input::push(Time time, const Change& change) {
    core_->push(time, change);
}

DeviceHandle Input::connect(Time time, const DeviceInfo& info) {
    return core_->connect(time, info);
}

void Input::push_text(char32_t character) {
    core_->observers().tell_text(character);
}

std::optional<TextInput> Input::wants_text() const {
    return core_->observers().want_text();
}

const Step& Input::frame(Time now) {
    return core_->end_frame(now);
}
const Step& Input::last_frame() const {
    return core_->readers().frames().step();
}
Time Input::now() const {
    return core_->now();
}

FixedSteps Input::fixed_steps(int rate, Time catch_up) {
    detail::require_rate(rate);
    return {core_, core_->readers().add(rate, catch_up)};
}

ManualSteps Input::manual_steps(Time patience) {
    ManualSteps steps{core_, core_->readers().add(std::nullopt, never)};
    steps.set_patience(patience);
    return steps;
}

std::vector<Explanation> Input::explain(ActionId action, Player player) const {
    return detail::explain(core_->readers().frames(), core_->one(player), core_->own(action));
}

std::vector<Explanation> Input::explain(Control control, Player player) const {
    return detail::explain(core_->readers().frames(), core_->one(player), catalog(), control);
}

void Input::push_context(ContextId context, Player player) {
    core_->apply(detail::PushContext{known(*core_, context), one_or_all(*core_, player)});
}

void Input::pop_context(ContextId context, Player player) {
    core_->apply(detail::PopContext{known(*core_, context), one_or_all(*core_, player)});
}

bool Input::has_context(ContextId context, Player player) const {
    return std::ranges::count(contexts(player), known(*core_, context)) != 0;
}

std::span<const ContextId> Input::contexts(Player player) const {
    return core_->stacks()[core_->one(player)];
}

void Input::set_toggle(Button action, bool on, Player player) {
    core_->apply(detail::SetToggle{{core_->own(action)}, on, one_or_all(*core_, player)});
}

void Input::set_scale(ActionId action, DeviceKind source, float factor, Player player) {
    core_->apply(scale_command(*core_, action, static_cast<detail::ScaleSource>(source), factor, player));
}

void Input::set_scale(ActionId action, Control source, float factor, Player player) {
    if (source != pad::gyro) fail("set_scale takes a kind of device, such as DeviceKind::pad, or pad::gyro");
    core_->apply(scale_command(*core_, action, detail::gyro_source, factor, player));
}

void Input::capture_for_ui(bool keyboard, bool mouse, bool pad) {
    const UiCapture capture{keyboard, mouse, pad};
    if (capture != core_->ui_capture()) core_->apply(capture);
}
UiCapture Input::ui_capture() const {
    return core_->ui_capture();
}

void Input::enable(DeviceKind kind, bool on) {
    core_->apply(detail::Enable{kind, on});
}
void Input::enable(DeviceHandle device, bool on) {
    core_->enable(device, on);
}
std::span<const std::string> Input::disabled_devices() const {
    return core_->disabled_devices();
}
void Input::set_disabled_devices(std::span<const std::string> names) {
    core_->set_disabled_devices(names);
}

void Input::mute(bool on, Player player) {
    core_->mute(on, one_or_all(*core_, player));
}
bool Input::muted(Player player) const {
    return (core_->intake().conditions().muted & detail::bit(core_->one(player))) != 0;
}
void Input::allow_background(bool on) {
    core_->apply(detail::AllowBackground{on});
}

std::span<const Device> Input::devices() const {
    return core_->devices().list();
}
const Device* Input::device(DeviceHandle device) const {
    return core_->devices().find(device);
}
std::span<const Notice> Input::notices() const {
    return core_->devices().notices();
}

Vec3 Input::raw_level(DeviceHandle device, Control control) const {
    const detail::Port port = core_->devices().port_of(device);
    if (port == detail::Devices::no_port || !catalog().contains(control)) return {};
    return core_->devices()[port].attachment.kind == control.kind ? core_->intake().raw_level(port, control) : Vec3{};
}

std::span<const Contact> Input::contacts() const {
    return core_->intake().contacts();
}
bool Input::touch_control_active(std::size_t index) const {
    return index < limits::declared_controls && core_->active_touch_controls()[index];
}
const KeyboardLayout& Input::layout() const {
    return core_->profiles().layout();
}
Vec2 Input::window_size() const {
    return core_->intake().window();
}
bool Input::focused() const {
    return core_->intake().conditions().focused;
}

bool Input::pointer_locked() const {
    return core_->intake().pointer_locked();
}

int Input::player_count() const {
    return core_->profiles().players();
}
bool Input::joined(Player player) const {
    return core_->seats()[core_->one(player)].taken;
}
void Input::allow_joining(bool on) {
    core_->apply(detail::AllowJoining{on});
}

void Input::play_solo() {
    core_->apply(detail::PlaySolo{});
}
bool Input::solo() const {
    return core_->seats().solo();
}

void Input::assign(DeviceHandle device, Player player, bool shared) {
    core_->apply(detail::Assign{device, core_->one(player), shared});
}

void Input::leave(Player player) {
    core_->apply(detail::Leave{core_->one(player)});
}
DeviceHandle Input::device_in_use(Player player) const {
    return core_->seats().device_in_use(core_->one(player));
}

void Input::calibrate(DeviceHandle device, const Calibration& calibration) {
    core_->apply(detail::Calibrate{device, calibration});
}

void Input::recalibrate_gyro(DeviceHandle device) {
    core_->recalibrate_gyro(device);
}

bool Input::needs_sensors(DeviceHandle device) const {
    return core_->needs_sensors(device);
}
void Input::keep_sensors_on(bool on) {
    core_->keep_sensors_on(on);
}

Calibration Input::calibration(DeviceHandle device) const {
    const detail::Port port = core_->devices().port_of(device);
    return port == detail::Devices::no_port ? Calibration{} : core_->calibrations().get(port);
}

std::span<const SavedCalibration> Input::saved_calibrations() const {
    return core_->calibrations().saved();
}
void Input::restore_calibrations(std::span<const SavedCalibration> saved) {
    core_->restore_calibrations(saved);
}

void Input::rumble(const Rumble& effect, Player player) {
    for (int number = 1; number <= player_count(); ++number) {
        if (one_or_all(*core_, player) == every_player || player == Player{number})
            core_->rumbler().start(effect, Player{number});
    }
}

void Input::stop_rumble(Player player) {
    core_->rumbler().stop(core_->bits(one_or_all(*core_, player)));
}

void Input::set_rumble_strength(float strength, Player player) {
    core_->rumbler().set_strength(core_->bits(one_or_all(*core_, player)), strength);
}

std::span<const MotorCommand> Input::motor_commands() const {
    return core_->rumbler().commands();
}

void Input::set_light(std::optional<Color> color, Player player) {
    core_->lights().set(core_->bits(one_or_all(*core_, player)), color);
}

std::span<const LightCommand> Input::light_commands() const {
    return core_->lights().commands();
}

const Profile& Input::profile(Player player) const {
    return core_->profiles().of(core_->one(player));
}
const ControlCatalog& Input::catalog() const {
    return core_->profiles().catalog();
}

const InputOptions& Input::options() const {
    return core_->profiles().options();
}

Errors Input::use_profile(const Profile& profile, Player player) {
    const Player whose = one_or_all(*core_, player);
    if (Errors errors = check_profile(profile); !errors.empty()) return errors;
    const auto shared = std::make_shared<const Profile>(profile);
    return core_->use_profile(shared, shared, whose);
}

void Input::add_observer(Observer& observer) {
    core_->watch(observer);
}

void Input::remove_observer(Observer& observer) {
    core_->stop_watching(observer);
}
const Counters& Input::counters() const {
    return core_->counters();
}

ScopedMute::ScopedMute(Input& input, Player player) : input_(input), player_(player) {
    if (player != every_player) static_cast<void>(input.joined(player));  // It stops the program at a wrong number.
    detail::InputAccess::hold_mute(input_, true, player_);
}
ScopedMute::~ScopedMute() {
    detail::InputAccess::hold_mute(input_, false, player_);
}

}  // namespace tiller
