// The events fuzzer's session through the C API alone, with null and stale ids, wrong names and wild numbers mixed in.
// Nothing crashes, the invariants hold, and nothing is left stuck.

#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "file/random_session.hpp"
#include "invariants.hpp"
#include "tiller/tiller.h"

using tiller::test::require;

namespace {

constexpr std::array action_names{"jump",    "aim",     "reload", "holster", "dash",  "crouch",
                                  "special", "go back", "steer",  "move",    "zoom",  "look",
                                  "cursor",  "sprint",  "box",    "pick",    "scroll"};
constexpr std::array control_names{"key.space",
                                   "key.w",
                                   "key.s",
                                   "key.r",
                                   "key.c",
                                   "key.enter",
                                   "key.down",
                                   "key.escape",
                                   "key.e",
                                   "key.left_ctrl",
                                   "mouse.left",
                                   "mouse.right",
                                   "mouse.motion",
                                   "mouse.wheel",
                                   "mouse.position",
                                   "pad.south",
                                   "pad.east",
                                   "pad.west",
                                   "pad.left_trigger",
                                   "pad.left_stick",
                                   "pad.left_stick.y",
                                   "pad.right_stick",
                                   "pad.gyro",
                                   "pad.accel",
                                   "pad.dpad.up",
                                   "joy.axis0",
                                   "joy.button0",
                                   "joy.hat0",
                                   "tracker.nod",
                                   "tracker.knob"};
constexpr std::array context_names{"play", "pause menu", "car"};
constexpr std::array kind_names{"pad", "keyboard", "joy", "tracker", "mouse", "touch"};

class Session {
public:
    explicit Session(tiller::test::Choices& choices) : choices_(choices), players_(1 + choices.below(3)) {
        const TillerInputDef def{.text = profile_.c_str(), .event_capacity = choices.one_in(2) ? 16 : 256};
        input_ = tiller_input_create(&def);
        require(input_.id != 0, tiller_last_error().message);
        const TillerPumpDef clock{[](void* now) { return *static_cast<double*>(now); }, &now_};
        pump_ = tiller_pump_create(input_, &clock);
        for (const char* name : action_names) actions_.push_back(tiller_input_action(input_, name));
        for (int part = 0; part < 4; ++part) renew(part);
    }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() {
        tiller_input_destroy(input_);
        tiller_draw_list_destroy(list_);
    }

    void advance() {
        now_ += choices_.among(std::array{0.0, 0.0, 1e-9, 0.001, 0.004, 0.017, 0.07, 0.4});
        switch (choices_.below(16)) {
            case 1:
            case 2: return frame();
            case 3:
            case 4: return read_steps();
            case 5: act(); break;
            case 6: rebind(); break;
            case 7: report(); break;
            case 8: return look();
            case 9: return choices_.one_in(4) ? renew(choices_.below(5)) : frame();
            default: return push();
        }
    }

    /// Without the focus all goes to rest, once the latches are open.
    void check_nothing_is_stuck() {
        tiller_screen_destroy(screen_);
        frame();  // What still waits in the pump could flip a latch.
        for (int player = 1; player <= players_; ++player) {
            const TillerControlsDef def{.player = player};
            const TillerControls controls = tiller_controls_create(input_, &def);
            tiller_controls_use_preset(controls, "");
            tiller_controls_reset_all(controls);
        }
        for (const TillerAction action : actions_) tiller_action_set_toggle(action, false, TILLER_EVERY_PLAYER);
        tiller_input_allow_background(input_, false);
        tiller_pump_set_focused(pump_, false);
        for (int second = 0; second < 4; ++second, now_ += 1) frame();
        for (int player = 1; player <= players_; ++player) {
            const TillerStep step = tiller_step_player(tiller_input_last_frame(input_), player);
            for (const TillerAction action : actions_) {
                const std::string name = tiller_action_name(action);
                if (name == "cursor") continue;
                const TillerVec2 level = value(step, action);
                require(level.x == 0 && level.y == 0, name + " is stuck:\n" + tiller_action_explain(action, player));
            }
        }
    }

private:
    bool spoil() { return choices_.one_in(16); }

    /// The id, or now and then null, or a neighbour's that is stale or of another kind.
    template <class Id>
    Id some(Id id) {
        return spoil() ? Id{choices_.one_in(2) ? 0 : id.id - 1 - static_cast<unsigned>(choices_.below(8))} : id;
    }
    template <class Names>
    const char* name(const Names& names) {
        constexpr std::array<const char*, 6> wrong{nullptr, "", "nonesuch", "key.shift", "\xFF{", "action.jump"};
        return spoil() ? choices_.among(wrong) : choices_.among(names);
    }
    int whole(int least, int most) {
        using Limits = std::numeric_limits<int>;
        if (spoil()) return choices_.among(std::array{least - 1, most + 1, -1, Limits::min(), Limits::max()});
        return least + choices_.below(static_cast<std::size_t>(most) - static_cast<std::size_t>(least) + 1);
    }
    float number(float usual) {
        using Limits = std::numeric_limits<float>;
        constexpr std::array wild{Limits::quiet_NaN(), Limits::infinity(),   Limits::max(),
                                  Limits::lowest(),    Limits::denorm_min(), -7.0F};
        return spoil() ? choices_.among(wild) : usual;
    }
    float length() { return number(static_cast<float>(choices_.below(250)) * 3.3F); }
    bool often() { return !choices_.one_in(4); }
    int player() { return whole(1, players_); }
    TillerAction action() {
        if (spoil()) return {some(input_), static_cast<unsigned>(whole(0, 20))};
        return choices_.among(actions_);
    }
    TillerDevice device() { return static_cast<TillerDevice>(whole(1, 8)); }
    TillerSlot slot() {
        return {name(action_names), static_cast<TillerSide>(choices_.one_in(2) ? whole(0, 8) : 0), whole(0, 1),
                often() ? nullptr : name(kind_names), often() ? nullptr : name(context_names)};
    }

    void renew(int part) {
        if (part == 0) {
            held_.erase(steps_.id);
            tiller_fixed_steps_destroy(steps_);
            const TillerFixedStepsDef def{choices_.among(std::array{0, 7, 250, -1}), number(0), number(0)};
            steps_ = tiller_fixed_steps_create(input_, &def);
        } else if (part == 1) {
            tiller_controls_destroy(controls_);
            const TillerControlsDef def{.player = player()};
            controls_ = tiller_controls_create(input_, &def);
        } else if (part == 2) {
            tiller_screen_destroy(screen_);
            const TillerScreenDef def{.theme = {.text_scale = number(0)}};
            screen_ = tiller_screen_create(some(controls_), &def);
        } else if (part == 3) {
            tiller_draw_list_destroy(list_);
            letter_width_ = number(0.5F);
            const TillerDrawListDef def{.text_width =
                                            [](const char* text, float size, void* width) {
                                                return static_cast<float>(std::strlen(text)) * size *
                                                       *static_cast<float*>(width);
                                            },
                                        .user = &letter_width_};
            list_ = tiller_draw_list_create(&def);
        } else {
            // Without "reload", whose id and slots the game goes on using.
            std::string next = profile_;
            for (std::size_t at = 0; often() && (at = next.find("\nreload = ")) != std::string::npos;)
                next.insert(at + 1, "#");
            tiller_controls_reload(some(controls_), nullptr, next.c_str());
        }
    }

    static TillerVec2 value(TillerStep step, TillerAction action) {
        switch (tiller_action_type(action)) {
            case TILLER_ACTION_BUTTON: return {tiller_step_button(step, action).held ? 1.0F : 0.0F, 0};
            case TILLER_ACTION_AXIS: return {tiller_step_axis(step, action), 0};
            case TILLER_ACTION_VECTOR: return tiller_step_vector(step, action);
            case TILLER_ACTION_AMOUNT: return {tiller_step_amount(step, action), 0};
            case TILLER_ACTION_MOTION: return tiller_step_motion(step, action);
            default: return tiller_step_position(step, action).window;
        }
    }

    void check(TillerStep first) {
        tiller_clear_error();
        const bool fresh = !held_.contains(first.reader);  // A new reader may begin in the middle of a hold.
        for (int player = 1; player <= players_; ++player) {
            const TillerStep step = tiller_step_player(first, player);
            for (const TillerAction action : actions_) {
                const TillerActionType type = tiller_action_type(action);
                const TillerVec2 level = value(step, action);
                require(std::isfinite(level.x) && std::isfinite(level.y), "values are finite");
                if (type == TILLER_ACTION_AXIS || type == TILLER_ACTION_VECTOR)
                    require(std::hypot(level.x, level.y) <= 1.0001F, "a level's length is 1 at most");
                if (type != TILLER_ACTION_BUTTON) continue;
                const TillerButton button = tiller_step_button(step, action);
                int& held = held_[first.reader][{player, action.index}];
                held = fresh ? static_cast<int>(button.held) : held + button.presses - button.releases - button.cancels;
                require(held == static_cast<int>(button.held), "presses - releases - cancels = held");
                require(button.progress >= 0 && button.progress <= 1, "progress is 0..1");
            }
        }
        require(tiller_last_error().code == TILLER_ERROR_NONE, tiller_last_error().message);
        old_step_ = first;
    }

    void frame() {
        check(tiller_pump_frame(pump_));
        tiller_draw_list_clear(list_);
        const TillerRect area{0, 0, length(), length()};
        tiller_screen_draw(some(screen_), some(list_), often() ? nullptr : &area);
    }

    void read_steps() {
        for (TillerStep step; tiller_fixed_steps_next(steps_, &step);) {
            check(step);
            if (choices_.one_in(8)) act();
            if (choices_.one_in(32)) return;
        }
    }

    void push() {
        const char* control = name(control_names);
        TillerEvent event{.control = some(tiller_input_control(input_, control))};
        const float reach = control != nullptr && std::strstr(control, "position") != nullptr ? 900 : 1;
        for (float* axis : {&event.x, &event.y, &event.z}) *axis = number(choices_.level() * reach);
        event.seconds = number(0);
        event.time = number(often() ? 0 : static_cast<float>(now_));
        const TillerDeviceInfos devices = tiller_input_devices(input_);
        for (const TillerDeviceInfo& each : std::span{devices.items, static_cast<std::size_t>(devices.count)}) {
            if (control != nullptr && std::strncmp(control, each.kind, 3) == 0 && often()) event.device = each.device;
        }
        tiller_pump_push(some(pump_), &event);
    }

    /// What else a platform reports.
    bool report() {
        const TillerPump pump = some(pump_);
        switch (choices_.below(10)) {
            case 0:
            case 1: {
                const TillerDeviceDef def{name(kind_names), name(kind_names),
                                          name(kind_names), nullptr,
                                          nullptr,          static_cast<TillerPadFamily>(whole(0, 10))};
                return tiller_pump_connect(pump, &def) != 0;
            }
            case 2: return tiller_pump_disconnect(pump, device());
            case 3: return tiller_pump_set_focused(pump, often());
            case 4: return tiller_pump_set_window_size(pump, length(), length());
            case 5: return tiller_pump_set_battery(pump, device(), number(0.1F), often());
            case 6:
                return often() ? tiller_pump_set_pointer_locked(pump, often())
                               : tiller_pump_push_pointer_leave(pump, 0);
            case 7: {
                std::array<uint32_t, 30> characters{};
                characters[26] = static_cast<uint32_t>(whole(0xD7FF, 0xD800));
                return often() ? tiller_pump_push_text(pump, name(context_names), number(0))
                               : tiller_pump_set_layout(pump, characters.data(), 30);
            }
            default:
                return tiller_pump_push_touch(pump, choices_.below(3), static_cast<TillerTouchPhase>(whole(0, 3)),
                                              {length(), length()}, number(0));
        }
    }

    /// What a game does, in a step or after a frame.
    bool act() {
        const TillerInput input = some(input_);
        const TillerRumbleDef effect{number(1), number(1), 0, 0, number(0), number(0), number(0)};
        switch (choices_.below(16)) {
            case 0: return tiller_input_push_context(input, name(context_names), player());
            case 1: return tiller_input_pop_context(input, name(context_names), player());
            case 2: return tiller_action_set_toggle(action(), often(), player());
            case 3: return tiller_action_set_scale(action(), name(kind_names), number(choices_.level()), player());
            case 4: return tiller_input_capture_for_ui(input, !often(), !often(), !often());
            case 5: return tiller_input_enable_kind(input, name(kind_names), often());
            case 6: return tiller_input_enable_device(input, device(), often());
            case 7: return tiller_input_mute(input, !often(), player());
            case 8: return often() ? tiller_input_allow_joining(input, often()) : tiller_input_play_solo(input);
            case 9: return tiller_input_assign(input, device(), player(), !often());
            case 10: return tiller_input_leave(input, player());
            case 11: return tiller_input_rumble(input, &effect, player());
            case 12: return tiller_fixed_steps_set_paused(some(steps_), !often());
            case 13: return tiller_fixed_steps_set_time_scale(some(steps_), number(1 + choices_.level()));
            case 14: return tiller_input_allow_background(input, often());
            default: return often() ? tiller_screen_open(some(screen_)) : tiller_screen_close(some(screen_));
        }
    }

    bool rebind() {
        const TillerControls controls = some(controls_);
        const TillerSlot where = slot();
        const auto resolution = static_cast<TillerResolution>(whole(0, 2));
        switch (choices_.below(10)) {
            case 0: return tiller_controls_bind(controls, &where, name(control_names), resolution);
            case 1: return tiller_controls_unbind(controls, &where);
            case 2: return tiller_controls_reset(controls, &where);
            case 3: return tiller_controls_capture(controls, &where, number(0));
            case 4: return tiller_controls_resolve(controls, resolution);
            case 5: return tiller_controls_find_conflict(controls, &where, name(control_names)).found;
            case 6: return often() ? tiller_controls_apply(controls) : tiller_controls_cancel(controls);
            case 7: return tiller_controls_copy_preset(controls, name(context_names));
            case 8: return tiller_controls_delete_preset(controls, name(context_names));
            default:
                return tiller_controls_tune(controls, where.action, name(kind_names),
                                            name(std::array{"sensitivity", "invert_y", "deadzone"}), number(0.5F));
        }
    }

    /// Reads all of each text, for AddressSanitizer to judge.
    void look() {
        const TillerControls controls = some(controls_);
        const TillerSlot where = slot();
        const TillerSlotInfo row = tiller_controls_slot_info(controls, &where);
        tiller_step_events(tiller_step_player(old_step_, player()));
        value(tiller_step_anyone(old_step_), action());
        tiller_controls_draw_text(controls, some(list_), "{jump} {move.up} {", {length(), 0}, length(), nullptr);
        tiller_controls_draw_touch(controls, some(list_), nullptr);
        tiller_draw_list_mesh(some(list_), whole(0, 40), number(1));
        std::string all;
        for (const char* text :
             {row.label, row.control, row.prompt.text, tiller_controls_prompt(controls, action()).text,
              tiller_action_explain(action(), player()), tiller_controls_capture_info(controls).refusal,
              tiller_controls_conflict(controls).why, tiller_input_device_info(some(input_), device()).name,
              tiller_screen_focused_text(some(screen_)), tiller_draw_list_command(some(list_), whole(0, 40)).text}) {
            require(text != nullptr, "text is never null");
            all += text;
        }
    }

    tiller::test::Choices& choices_;
    int players_;
    std::string profile_ =
        "format = 1\nplayers = " + std::to_string(players_) + std::string{tiller::test::busy_profile};
    double now_ = 1;
    float letter_width_ = 0;
    TillerInput input_{};
    TillerPump pump_{};
    TillerFixedSteps steps_{};
    TillerControls controls_{};
    TillerScreen screen_{};
    TillerDrawList list_{};
    TillerStep old_step_{};
    std::vector<TillerAction> actions_;
    std::map<uint32_t, std::map<std::pair<int, uint32_t>, int>> held_;  // By reader, and by player and action.
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    tiller::test::Choices choices{{data, size}};
    Session session{choices};
    while (choices.left()) session.advance();
    session.check_nothing_is_stuck();
    return 0;
}
