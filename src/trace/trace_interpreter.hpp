#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "log/observers.hpp"
#include "tiller/trace.hpp"
#include "trace/trace_lines.hpp"
#include "trace/trace_words.hpp"

namespace tiller::detail {

/// What a line starts with, if it is not a control.
enum class Keyword : std::uint8_t {
    connect,
    disconnect,
    focus,
    lock,
    pointer_leave,
    window,
    touch,
    layout,
    background,
    enable,
    mute,
    ui,
    calibrate,
    battery,
    trust_sensors,
    end,
    // The rest mean something only to the game that was recorded.
    push,
    pop,
    toggle,
    scale,
    on_screen,
    joining,
    assign,
    leave,
    solo,
    seat,
    control,
    reserve,
    profile,
    skip,
    pause,
    time_scale,
};

inline constexpr std::string_view keyword_names[]{
    "connect",    "disconnect", "focus",   "lock",    "pointer_leave", "window",  "touch",         "layout",
    "background", "enable",     "mute",    "ui",      "calibrate",     "battery", "trust_sensors", "end",
    "push",       "pop",        "toggle",  "scale",   "on_screen",     "joining", "assign",        "leave",
    "solo",       "seat",       "control", "reserve", "profile",       "skip",    "pause",         "time_scale"};

inline constexpr std::string_view touch_phase_names[]{"down", "move", "up", "cancel"};

[[nodiscard]] constexpr bool is_always_there(DeviceKind kind) {
    return kind == DeviceKind::keyboard || kind == DeviceKind::mouse || kind == DeviceKind::touch;
}

/// How many numbers a control reports.
[[nodiscard]] int value_count(const ControlCatalog& catalog, Control control);

/// Understands the lines of one trace, and pushes what they say into an `Input`.
class TraceInterpreter {
public:
    TraceInterpreter(Input& input, const TraceOptions& options);

    /// The errors have their line and column, but no file. A line with errors changes nothing.
    [[nodiscard]] Errors play(const TraceLine& line);

    /// The gap that the latest line told of.
    [[nodiscard]] const std::optional<Gap>& gap() const { return gap_; }
    /// The same for a time scale. Its rate is 0 if it is for any reader.
    [[nodiscard]] const std::optional<TimeScale>& time_scale() const { return time_scale_; }

    [[nodiscard]] std::string_view device_name(DeviceHandle device) const;

private:
    /// A device as a trace names it: `pad1`, `key`.
    struct Named {
        DeviceKind kind = DeviceKind::keyboard;
        std::size_t number = 0;
    };

    struct Connected {
        Named named;
        DeviceHandle handle = DeviceHandle::none;
        std::string name;
    };

    void play_event(std::string_view name);
    void play_keyword(Keyword keyword);
    void connect();
    void disconnect();
    void layout();
    [[nodiscard]] DeviceInfo device_info(DeviceKind kind);
    void enable();
    void mute();
    void battery();
    void seat();
    void control_scene();
    void reserve();
    void calibrate();
    void use_profile();
    void set_scale();
    void set_touch_controls();
    void read_gap(bool paused);
    void read_time_scale();

    /// Pushes it if the whole line has been read without a mistake.
    void push(const Change& change);
    void push(const Command& command);
    void block_errors(const Errors& errors);

    [[nodiscard]] std::optional<Named> parse_device(std::string_view name);
    /// `DeviceHandle::none` for one that has been unplugged.
    [[nodiscard]] DeviceHandle find_device(const Named& named);
    [[nodiscard]] std::optional<Control> find_control(DeviceKind kind, std::string_view name);
    [[nodiscard]] std::string spell(const Named& named) const;
    DeviceHandle device();
    std::optional<DeviceKind> kind(std::string_view name);
    ContextId context();
    Button button();
    Player player(Player otherwise);

    Input& input_;
    TraceOptions options_;
    const TraceLine* line_ = nullptr;
    TraceWords words_{""};
    Errors errors_;
    std::optional<Gap> gap_;
    std::optional<TimeScale> time_scale_;
    bool ended_ = false;
    std::vector<Connected> connected_;
    std::vector<std::vector<bool>> ever_connected_;                   // By kind and number.
    std::vector<std::unordered_map<std::string, Control>> controls_;  // By kind: the names met so far.
};

}  // namespace tiller::detail
