#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "base/format.hpp"
#include "base/text.hpp"
#include "fields/layout.hpp"
#include "file/replace_file.hpp"
#include "input/input_access.hpp"
#include "tiller/detail/utf8.hpp"
#include "tiller/profile_fields.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/toml.hpp"
#include "tiller/trace.hpp"
#include "trace/trace_interpreter.hpp"

namespace tiller {
namespace {

using namespace detail;

/// The longest start of `text`, of at most `bytes`, that ends with a whole character.
std::string_view clip(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && continues_character(text[bytes])) --bytes;
    return text.substr(0, bytes);
}

/// TOML as the lines under a `calibrate` or a `profile`.
std::string block(std::string_view toml) {
    constexpr std::size_t width = 1000;
    std::string lines;
    for (bool continued = false; !toml.empty();) {
        const std::string_view piece = clip(toml.substr(0, toml.find('\n')), width);
        lines.append(continued ? "\n+" : "\n|").append(piece.empty() ? "" : " ").append(piece);
        toml.remove_prefix(piece.size());
        continued = !toml.starts_with('\n');
        if (!continued) toml.remove_prefix(1);
    }
    return lines;
}

template <class... Types>
bool is_any_of(const Command& command) {
    return (std::holds_alternative<Types>(command) || ...);
}

/// Whether it is addressed to the readers, rather than to the devices.
bool is_for_readers(const Command& command) {
    return !is_any_of<ActiveTouchControls, Mute, AllowBackground, AllowJoining, Assign, Calibrate, EnableDevice,
                      SeatState, ControlScene, Reserve, TrustSensors>(command);
}

/// Turns what an observer is told into what follows the time on a line.
class Speller {
public:
    explicit Speller(const Input& input) : input_(input), counts_(input.catalog().kind_count()) {
        const ControlCatalog& catalog = input.catalog();
        names_[DeviceHandle::keyboard] = catalog.name(DeviceKind::keyboard);
        names_[DeviceHandle::mouse] = catalog.name(DeviceKind::mouse);
        names_[DeviceHandle::touch] = catalog.name(DeviceKind::touch);
    }

    std::string operator()(const Event& event) {
        const int count = value_count(input_.catalog(), event.control);
        std::string text = names_[event.device] + '.' + short_name(event.control) + number(event.value.x);
        if (count > 1) text += number(event.value.y);
        if (count > 2) text += number(event.value.z) + " seconds=" + format_number(event.seconds);
        return text;
    }

    std::string operator()(const Connect& change) {
        const DeviceInfo& info = change.info;
        const int count = ++counts_[static_cast<std::size_t>(info.kind)];
        names_[change.device] = std::string{input_.catalog().name(info.kind)} + std::to_string(count);
        return start(Keyword::connect) + device(change.device) + describe(info);
    }

    std::string operator()(const BatteryChange& change) {
        const Battery& battery = change.battery;
        return start(Keyword::battery) + device(change.device) +
               (battery.level ? " level=" + format_number(*battery.level) : "") +
               (battery.charging ? " charging=1" : "");
    }

    std::string operator()(const SeatState& state) {
        const auto named = [this](const std::string& name, DeviceHandle handle) {
            return handle == DeviceHandle::none ? "" : ' ' + name + '=' + names_[handle];
        };
        return start(Keyword::seat) + player(state.player) + (state.lost ? " lost=1" : "") +
               (state.idle ? " idle=1" : "") + named("in_use", state.in_use) + named("in_hand", state.in_hand) +
               (state.handled_at < Time{} ? "" : " at=" + format_time(state.handled_at));
    }

    std::string operator()(const ControlScene& scene) {
        return start(Keyword::control) + device(scene.device) + '.' + short_name(scene.control) + number(scene.raw.x) +
               number(scene.raw.y) +
               (scene.rest == Vec2{} ? "" : " rest=" + format_number(scene.rest.x) + number(scene.rest.y)) +
               " since=" + format_time(scene.since) + (scene.deflected ? " pushed=1" : "") +
               (scene.silent ? " silent=1" : "") + (scene.held_over ? " held_over=1" : "");
    }

    std::string operator()(const Reserve& command) const {
        std::string text = start(Keyword::reserve) + word(input_.catalog().name(command.info.kind));
        for (int number = 1; number <= input_.player_count(); ++number) {
            if (((command.players >> Player{number}.index()) & 1U) != 0) text += player(Player{number});
        }
        return text + describe(command.info);
    }

    std::string operator()(const KeyboardLayout& layout) const {
        std::string text = start(Keyword::layout) + (layout.primary_is_meta ? " primary=meta" : "");
        const auto us = KeyboardLayout::us_characters();
        for (const Control key : input_.catalog().controls(DeviceKind::keyboard)) {
            if (key.index >= key::usb_count) continue;
            const auto add = [&](const char* prefix, char32_t character) {
                text += prefix + short_name(key) + '=' + toml_key(character == 0 ? "" : to_utf8(character));
            };
            if (layout.characters[key.index] != us[key.index]) add(" ", layout.characters[key.index]);
            if (layout.shifted[key.index] != 0) add(" shift+", layout.shifted[key.index]);
        }
        return text;
    }

    std::string operator()(const Touch& touch) const {
        return start(Keyword::touch) + ' ' + std::to_string(touch.finger) +
               word(touch_phase_names[static_cast<std::size_t>(touch.phase)]) + number(touch.position.x) +
               number(touch.position.y);
    }

    std::string operator()(const SetToggle& change) const {
        const Profile& profile = input_.profile();
        return start(Keyword::toggle) + word(profile.actions[change.action.index].name) + flag(change.on) +
               one_or_all(change.player) +
               (change.context == ContextId{} ? ""
                                              : " context=" + toml_key(profile.contexts[change.context.index].name));
    }

    std::string operator()(const SetScale& change) const {
        const std::string_view source =
            change.source == gyro_source ? "pad.gyro" : input_.catalog().name(static_cast<DeviceKind>(change.source));
        return start(Keyword::scale) + word(input_.profile().actions[change.action.index].name) + word(source) +
               number(change.factor) + one_or_all(change.player);
    }

    std::string operator()(const ActiveTouchControls& change) const {
        std::string flags(std::max<std::size_t>(input_.profile().touch.size(), 1), '0');
        for (std::size_t index = 0; index < flags.size(); ++index) flags[index] = change.controls[index] ? '1' : '0';
        return start(Keyword::on_screen) + ' ' + flags;
    }

    std::string operator()(const Disconnect& change) { return start(Keyword::disconnect) + device(change.device); }
    std::string operator()(const Focus& change) const { return start(Keyword::focus) + flag(change.focused); }
    std::string operator()(const PointerLock& change) const { return start(Keyword::lock) + flag(change.locked); }
    std::string operator()(const PointerLeave& /*change*/) const { return start(Keyword::pointer_leave); }
    std::string operator()(const Resize& change) const {
        return start(Keyword::window) + number(change.size.x) + number(change.size.y);
    }
    std::string operator()(const PushContext& change) const {
        return start(Keyword::push) + context(change.context) + player(change.player);
    }
    std::string operator()(const PopContext& change) const {
        return start(Keyword::pop) + context(change.context) + player(change.player);
    }
    std::string operator()(const UiCapture& change) const {
        return start(Keyword::ui) + flag(change.keyboard) + flag(change.mouse) + flag(change.pad);
    }
    std::string operator()(const Enable& change) const {
        return start(Keyword::enable) + word(input_.catalog().name(change.kind)) + flag(change.on);
    }
    std::string operator()(const EnableDevice& change) {
        return start(Keyword::enable) + device(change.device) + flag(change.on);
    }
    std::string operator()(const PlaySolo& /*change*/) const { return start(Keyword::solo); }
    std::string operator()(const TrustSensors& /*change*/) const { return start(Keyword::trust_sensors); }
    std::string operator()(const Mute& change) const {
        return start(Keyword::mute) + flag(change.on) + player(change.player);
    }
    std::string operator()(const AllowBackground& change) const { return start(Keyword::background) + flag(change.on); }
    std::string operator()(const AllowJoining& change) const { return start(Keyword::joining) + flag(change.on); }
    std::string operator()(const Assign& change) {
        return start(Keyword::assign) + device(change.device) + player(change.player) +
               (change.shared ? " shared=1" : "");
    }
    std::string operator()(const Leave& change) const { return start(Keyword::leave) + player(change.player); }
    std::string operator()(const Calibrate& change) {
        return start(Keyword::calibrate) + device(change.device) + block(to_toml(change.calibration));
    }
    std::string operator()(const UseProfile& change) const {
        return start(Keyword::profile) + player(change.player) + block(to_toml(*change.profile));
    }

    static std::string start(Keyword keyword) { return std::string{keyword_names[static_cast<std::size_t>(keyword)]}; }

private:
    static std::string word(std::string_view text) { return ' ' + toml_key(text); }
    static std::string number(float value) { return ' ' + format_number(value); }
    static std::string flag(bool on) { return on ? " 1" : " 0"; }
    /// For a line that is player 1's unless it says otherwise.
    static std::string one_or_all(Player who) { return who == every_player ? " player=all" : player(who); }
    static std::string player(Player who) {
        return who == every_player ? "" : " player=" + std::to_string(who.number());
    }

    /// Four of these fit on a line even if each byte needs an escape.
    static std::string option(const std::string& name, std::string_view text) {
        return text.empty() ? "" : ' ' + name + '=' + toml_key(clip(text, 160));
    }

    static std::string describe(const DeviceInfo& info) {
        return option("id", info.id) + option("serial", info.serial) + option("port", info.port) +
               option("family", info.family == PadFamily::generic ? "" : choice_name(info.family)) +
               option("name", info.name) + (info.sensors_only ? " sensors_only=1" : "") +
               (info.ordinal > 0 ? " ordinal=" + std::to_string(info.ordinal) : "");
    }

    std::string device(DeviceHandle handle) { return ' ' + names_[handle]; }
    [[nodiscard]] std::string context(ContextId id) const { return word(input_.profile().contexts[id.index].name); }

    [[nodiscard]] std::string short_name(Control control) const {
        const std::string name = input_.catalog().name(control);
        return name.substr(name.find('.') + 1);
    }

    const Input& input_;
    std::unordered_map<DeviceHandle, std::string> names_;
    std::vector<int> counts_;  // Of the devices so far, by kind.
};

}  // namespace

class TraceRecorder::State final : public detail::Recorder {
public:
    explicit State(Input& input) : input_(input), speller_(input), start_(input.now()), now_(start_) {
        InputAccess::record(input, *this);
        settled_ = lines_.size();
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() override { input_.remove_observer(*this); }

    void on_event(const Event& event) override { add(event.time, next_order(), speller_(event)); }

    void on_change(Time time, const Change& change) override {
        add(time, next_order(), std::visit(speller_, change));
        if (std::holds_alternative<KeyboardLayout>(change)) fixed_ = lines_.size() - 1;
    }

    void on_command(Time time, const Command& command, bool backdated) override {
        // A backdated one goes before the events of its time, but after any that a reader must take first.
        const std::size_t first_free = fixed_ && lines_[*fixed_].time == time ? lines_[*fixed_].order : backdated_order;
        add(time, backdated ? first_free : next_order(), std::visit(speller_, command));
        if (is_for_readers(command)) fixed_ = lines_.size() - 1;
    }

    void on_gap(const Gap& gap) override {
        add(gap.from, gap_order,
            Speller::start(gap.paused ? Keyword::pause : Keyword::skip) + " rate=" + std::to_string(gap.rate) +
                " until=" + format_time(gap.until));
    }

    void on_time_scale(const TimeScale& change) override {
        add(change.from, gap_order,
            Speller::start(Keyword::time_scale) + ' ' + format_number(change.scale) +
                " rate=" + std::to_string(change.rate) + (change.clock ? " clock=" + format_time(*change.clock) : ""));
    }

    void on_frame(Time now) override {
        const Time latest = now > now_ ? now - Time{1} : now;
        for (; settled_ < lines_.size(); ++settled_) lines_[settled_].time = std::min(lines_[settled_].time, latest);
        if (now == now_ && !lines_.empty() && lines_.back().time == now) fixed_ = lines_.size() - 1;
        now_ = now;
    }

    [[nodiscard]] std::string text() const {
        std::vector<Line> lines = lines_;
        std::erase_if(lines, [this](const Line& line) { return line.time > now_; });
        std::ranges::stable_sort(lines, {}, [](const Line& line) { return std::tuple{line.time, line.order}; });
        std::string text = std::string{trace_header} + ' ' + std::string{trace_version};
        text += start_ == Time{} ? "\n" : " start=" + format_time(start_) + '\n';
        for (const Line& line : lines)
            text.append(format_time(line.time)).append(" ").append(texts_, line.offset, line.size).append("\n");
        return text + format_time(now_) + ' ' + Speller::start(Keyword::end) + '\n';
    }

private:
    static constexpr std::size_t gap_order = 0;
    static constexpr std::size_t backdated_order = 1;

    [[nodiscard]] std::size_t next_order() const { return backdated_order + 1 + lines_.size(); }

    /// Gaps and changes made in a step become known after the events that follow them, so lines are sorted last.
    struct Line {
        Time time;
        std::size_t order;  ///< Among those that have one time.
        std::size_t offset;
        std::size_t size;
    };

    void add(Time time, std::size_t order, const std::string& text) {
        lines_.push_back({time, order, texts_.size(), text.size()});
        texts_ += text;
    }

    Input& input_;
    Speller speller_;
    Time start_;
    Time now_;
    std::vector<Line> lines_;
    std::string texts_;
    std::optional<std::size_t> fixed_;  // The latest line that no later change can get ahead of.
    std::size_t settled_ = 0;           // The lines before this were there when the latest frame ended.
};

TraceRecorder::TraceRecorder(Input& input) : state_(std::make_unique<State>(input)) {}
TraceRecorder::TraceRecorder(TraceRecorder&& other) noexcept = default;
TraceRecorder& TraceRecorder::operator=(TraceRecorder&& other) noexcept = default;
TraceRecorder::~TraceRecorder() = default;

std::string TraceRecorder::text() const {
    return state_->text();
}

Errors TraceRecorder::save(const Path& path) const {
    return replace_file(path, text());
}

}  // namespace tiller
