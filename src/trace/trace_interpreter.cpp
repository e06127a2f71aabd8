#include "trace/trace_interpreter.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/text.hpp"
#include "input/input_access.hpp"
#include "tiller/limits.hpp"
#include "tiller/profile_fields.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/toml.hpp"

namespace tiller::detail {
namespace {

constexpr std::size_t device_digits = 6;

}  // namespace

int value_count(const ControlCatalog& catalog, Control control) {
    if (control.part != Part::whole) return 1;
    switch (catalog.type(control)) {
        case ControlType::stick:
        case ControlType::cross:
        case ControlType::motion:
        case ControlType::position: return 2;
        case ControlType::gyro:
        case ControlType::accel: return 3;
        case ControlType::button:
        case ControlType::trigger:
        case ControlType::axis:
        case ControlType::amount: break;
    }
    return 1;
}

TraceInterpreter::TraceInterpreter(Input& input, const TraceOptions& options)
    : input_(input),
      options_(options),
      ever_connected_(input.catalog().kind_count()),
      controls_(input.catalog().kind_count()) {
    // A trace means the same on every platform.
    if (input.layout().primary_is_meta) input.push(input.now(), KeyboardLayout{.primary_is_meta = false});
}

Errors TraceInterpreter::play(const TraceLine& line) {
    if (line.fault) return {*line.fault};
    line_ = &line;
    gap_.reset();
    time_scale_.reset();
    words_ = TraceWords{line.text, line.after_time};
    TraceWords ahead = words_;
    if (ahead.word("").find('.') != std::string_view::npos) {
        play_event(lower(words_.word("")));
    } else {
        play_keyword(static_cast<Keyword>(words_.choice("control or keyword", keyword_names)));
    }
    if (words_.error())
        errors_ = {{.message = words_.error()->message, .line = line.number, .column = words_.error()->column}};
    return std::exchange(errors_, {});
}

void TraceInterpreter::play_event(std::string_view name) {
    if (ended_) return words_.refuse("nothing may follow 'end'");
    const std::size_t dot = name.find('.');
    const std::optional<Named> named = parse_device(name.substr(0, dot));
    const std::optional<Control> control = named ? find_control(named->kind, name.substr(dot)) : std::nullopt;
    if (!control) return;
    Event event{.time = line_->time, .device = find_device(*named), .control = *control};
    const int count = value_count(input_.catalog(), *control);
    event.value = {words_.number(), count > 1 ? words_.number() : 0, count > 2 ? words_.number() : 0};
    if (count == 3 && words_.option("seconds")) event.seconds = words_.number();
    if (!words_.finish() && event.device != DeviceHandle::none) input_.push(event);
}

void TraceInterpreter::play_keyword(Keyword keyword) {
    if (ended_) return words_.refuse("nothing may follow 'end'");
    if (!line_->block.empty() && keyword != Keyword::calibrate && keyword != Keyword::profile) {
        return words_.refuse("only 'calibrate' and 'profile' take lines that start with '|'");
    }
    if (options_.devices_only && keyword > Keyword::end) return;
    constexpr std::int64_t any = std::numeric_limits<std::int64_t>::max();
    // What stands between braces is evaluated from left to right.
    switch (keyword) {
        case Keyword::connect: return connect();
        case Keyword::disconnect: return disconnect();
        case Keyword::focus: return push(Focus{words_.flag()});
        case Keyword::lock: return push(PointerLock{words_.flag()});
        case Keyword::pointer_leave: return push(PointerLeave{});
        case Keyword::window: return push(Resize{{words_.number(), words_.number()}});
        case Keyword::touch:
            return push(Touch{words_.integer(-any - 1, any),
                              static_cast<TouchPhase>(words_.choice("phase", touch_phase_names)),
                              {words_.number(), words_.number()}});
        case Keyword::layout: return layout();
        case Keyword::background: return push(AllowBackground{words_.flag()});
        case Keyword::enable: return enable();
        case Keyword::battery: return battery();
        case Keyword::trust_sensors: return push(TrustSensors{});
        case Keyword::mute: return mute();
        case Keyword::ui: return push(UiCapture{words_.flag(), words_.flag(), words_.flag()});
        case Keyword::calibrate: return calibrate();
        case Keyword::end: ended_ = !words_.finish(); return;
        case Keyword::push: return push(PushContext{context(), player(every_player)});
        case Keyword::pop: return push(PopContext{context(), player(every_player)});
        case Keyword::toggle:
            return push(
                SetToggle{button(), words_.flag(), player({}), words_.option("context") ? context() : ContextId{}});
        case Keyword::scale: return set_scale();
        case Keyword::on_screen: return set_touch_controls();
        case Keyword::joining: return push(AllowJoining{words_.flag()});
        case Keyword::assign:
            if (const DeviceHandle handle = device(); handle != DeviceHandle::none) {
                push(Assign{handle, player({}), words_.option("shared") && words_.flag()});
            }
            return;
        case Keyword::leave: return push(Leave{player({})});
        case Keyword::solo: return push(PlaySolo{});
        case Keyword::seat: return seat();
        case Keyword::control: return control_scene();
        case Keyword::reserve: return reserve();
        case Keyword::profile: return use_profile();
        case Keyword::skip:
        case Keyword::pause: return read_gap(keyword == Keyword::pause);
        case Keyword::time_scale: return read_time_scale();
    }
}

void TraceInterpreter::layout() {
    KeyboardLayout layout{.primary_is_meta = false};
    while (true) {
        if (words_.option("primary")) {
            constexpr std::string_view modifiers[]{"ctrl", "meta"};
            layout.primary_is_meta = words_.choice("modifier", modifiers) == 1;
            continue;
        }
        const auto position = words_.any_option();
        if (!position) return push(layout);
        constexpr std::string_view shift = "shift+";
        const std::string name = lower(*position);
        const bool shifted = name.starts_with(shift);
        const auto key = find_control(DeviceKind::keyboard, '.' + name.substr(shifted ? shift.size() : 0));
        const std::string_view text = words_.word("a character");
        if (!text.empty() && single_character(text) == 0) words_.refuse(in_quotes(text) + " is not one character");
        if (key) (shifted ? layout.shifted : layout.characters)[key->index] = lower(single_character(text));
    }
}

void TraceInterpreter::calibrate() {
    const DeviceHandle handle = device();
    const Result<Calibration> calibration = from_toml<Calibration>(line_->block);
    block_errors(calibration.errors());
    if (calibration && handle != DeviceHandle::none) push(Calibrate{handle, calibration.value()});
}

void TraceInterpreter::use_profile() {
    const Player whose = player(every_player);
    if (line_->block.empty()) return words_.refuse("the profile is missing: its lines follow, each after '| '");
    Result<Profile> profile = parse_profile(line_->block);
    block_errors(profile.errors());
    if (!profile) return;
    const std::uint64_t dropped = input_.counters().dropped;
    push(UseProfile{std::make_shared<const Profile>(std::move(profile).value()), whose});
    if (input_.counters().dropped == dropped) return;
    words_.refuse(
        "this profile cannot take the place of the first: its players, declared controls or action types differ");
}

void TraceInterpreter::set_scale() {
    const std::string name{words_.word("an action")};
    const Result<ActionId> action = input_.find_action(name);
    if (!action) return words_.refuse(action.errors().front().message);
    if (input_.profile().actions[action->index].type == ActionType::button)
        return words_.refuse(in_quotes(name) + " is a button, which has no scale");
    const std::string source{words_.word("a kind of device, or gyro,")};
    const bool gyro = lower(source) == "gyro" && !input_.catalog().find_kind(source);
    const ScaleSource which = gyro || lower(source) == "pad.gyro"
                                  ? gyro_source
                                  : static_cast<ScaleSource>(kind(source).value_or(DeviceKind{}));
    push(SetScale{action.value(), which, words_.number(), player({})});
}

void TraceInterpreter::set_touch_controls() {
    const std::string_view flags = words_.word("a 0 or a 1 for each on-screen control");
    if (flags.size() > limits::declared_controls || flags.find_first_not_of("01") != std::string_view::npos) {
        return words_.refuse("this takes a 0 or a 1 for each on-screen control, as in 101");
    }
    ActiveTouchControls active;
    for (std::size_t index = 0; index < flags.size(); ++index) active.controls[index] = flags[index] == '1';
    push(active);
}

void TraceInterpreter::read_gap(bool paused) {
    Gap gap{.from = line_->time, .paused = paused};
    if (words_.option("rate")) gap.rate = static_cast<int>(words_.integer(1, StepGrid::highest_rate));
    if (!words_.option("until") || gap.rate == 0) return words_.refuse("this takes rate=STEPS_A_SECOND until=TIME");
    gap.until = words_.time();
    if (gap.until < gap.from) words_.refuse("until lies before the line's own time");
    if (!words_.finish()) gap_ = gap;
}

void TraceInterpreter::read_time_scale() {
    TimeScale change{.from = line_->time, .scale = words_.number()};
    if (change.scale < 0 || change.scale > StepClock::highest_scale) words_.refuse("a time scale is from 0 to 100");
    if (words_.option("rate")) change.rate = static_cast<int>(words_.integer(1, StepGrid::highest_rate));
    if (words_.option("clock")) change.clock = words_.time();
    if (!words_.finish()) time_scale_ = change;
}

void TraceInterpreter::push(const Command& command) {
    if (!words_.finish()) InputAccess::apply_at(input_, line_->time, command);
}

void TraceInterpreter::push(const Change& change) {
    if (!words_.finish()) input_.push(line_->time, change);
}

void TraceInterpreter::block_errors(const Errors& errors) {
    for (const Error& error : errors) {
        const std::int64_t line =
            std::min<std::int64_t>(std::int64_t{line_->number} + error.line, std::numeric_limits<int>::max());
        errors_.push_back({.message = error.message, .line = static_cast<int>(line), .column = error.column + 2});
    }
}

/// Nothing, and no error, for a kind that only the recorded game knows.
std::optional<DeviceKind> TraceInterpreter::kind(std::string_view name) {
    const ControlCatalog& catalog = input_.catalog();
    const std::optional<DeviceKind> found = catalog.find_kind(name);
    if (found || (options_.devices_only && !name.empty())) return found;
    if (lower(name) == "keyboard") return DeviceKind::keyboard;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < catalog.kind_count(); ++i) names.emplace_back(catalog.name(static_cast<DeviceKind>(i)));
    words_.refuse("unknown device " + in_quotes(name) + suggest(name, names));
    return std::nullopt;
}

std::optional<TraceInterpreter::Named> TraceInterpreter::parse_device(std::string_view name) {
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    const std::optional<DeviceKind> which = kind(name.substr(0, digits));
    if (!which) return std::nullopt;
    const std::string_view number = name.substr(digits);
    if (is_always_there(*which) ? !number.empty() : number.empty() || number.size() > device_digits) {
        words_.refuse("unknown device " + in_quotes(name) + "; did you mean " + in_quotes(spell({*which, 1})) + '?');
        return std::nullopt;
    }
    Named named{*which};
    for (const char digit : number) named.number = (named.number * 10) + static_cast<std::size_t>(digit - '0');
    return named;
}

DeviceHandle TraceInterpreter::find_device(const Named& named) {
    if (named.kind == DeviceKind::keyboard) return DeviceHandle::keyboard;
    if (named.kind == DeviceKind::mouse) return DeviceHandle::mouse;
    if (named.kind == DeviceKind::touch) return DeviceHandle::touch;
    for (const Connected& each : connected_) {
        if (each.named.kind == named.kind && each.named.number == named.number) return each.handle;
    }
    const std::vector<bool>& ever = ever_connected_[static_cast<std::size_t>(named.kind)];
    if (named.number >= ever.size() || !ever[named.number]) {
        words_.refuse("unknown device " + in_quotes(spell(named)) + "; it needs the line 'connect " + spell(named) +
                      "' first");
    }
    return DeviceHandle::none;
}

/// `name` is what follows the device, with its dot.
std::optional<Control> TraceInterpreter::find_control(DeviceKind kind, std::string_view name) {
    auto& known = controls_[static_cast<std::size_t>(kind)];
    if (const auto found = known.find(std::string{name}); found != known.end()) return found->second;
    const ControlCatalog& catalog = input_.catalog();
    const std::string whole = std::string{catalog.name(kind)}.append(name);
    const Result<ControlName> parsed = catalog.parse(whole);
    if (parsed && catalog.reportable(parsed->control)) return known[std::string{name}] = parsed->control;
    words_.refuse(!parsed ? parsed.errors().front().message
                          : in_quotes(whole) + " is for bindings, and no device reports it; a trace has " +
                                (kind == DeviceKind::touch      ? "lines like 'touch 1 down 120 300'"
                                 : kind == DeviceKind::keyboard ? "the key itself, as in 'key.left_shift'"
                                                                : "the control that it comes from"));
    return std::nullopt;
}

std::string TraceInterpreter::spell(const Named& named) const {
    return std::string{input_.catalog().name(named.kind)} +
           (is_always_there(named.kind) ? "" : std::to_string(named.number));
}

std::string_view TraceInterpreter::device_name(DeviceHandle device) const {
    const auto found = std::ranges::find(connected_, device, &Connected::handle);
    return found == connected_.end() ? std::string_view{} : found->name;
}

DeviceHandle TraceInterpreter::device() {
    const std::optional<Named> named = parse_device(lower(words_.word("a device, such as pad1,")));
    return named ? find_device(*named) : DeviceHandle::none;
}

ContextId TraceInterpreter::context() {
    const Result<ContextId> found = input_.find_context(words_.word("a context"));
    if (!found) words_.refuse(found.errors().front().message);
    return found ? found.value() : ContextId{};
}

Button TraceInterpreter::button() {
    const std::string_view name = words_.word("an action");
    const Result<ActionId> found = input_.find_action(name);
    if (found && input_.profile().actions[found->index].type == ActionType::button) return Button{found.value()};
    words_.refuse(found ? in_quotes(name) + " is not a button action" : found.errors().front().message);
    return {};
}

Player TraceInterpreter::player(Player otherwise) {
    if (!words_.option("player")) return otherwise;
    if (TraceWords ahead = words_; lower(ahead.word("")) == "all") {
        words_ = ahead;
        return every_player;
    }
    return Player{static_cast<int>(words_.integer(1, input_.player_count()))};
}

}  // namespace tiller::detail
