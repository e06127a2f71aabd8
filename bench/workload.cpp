// Plays frames of the third-person recipe, or of another profile with a `look` and a `move`, as a game that follows the
// manual does. It takes bare arguments, so that it builds wherever the library does.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <tiller/pump.hpp>
#include <tiller/tiller.hpp>
#include <vector>

namespace {

using namespace tiller;

constexpr Time frame_time{16'666'667};
constexpr int cycle = 240;  // The events repeat after this many frames.

/// What happens in each frame.
struct Load {
    std::string_view name;
    bool presses = true;
    int mouse_reports = 0;
    int stick_reports = 0;
    int sensor_samples = 0;
    bool free_pointer = false;  ///< It is not locked, so each of the mouse's reports comes with its position.
    bool spare_pad = false;     ///< Player 1 has a second pad, which lies still.
};
constexpr Load loads[]{{"idle", false},
                       {"desk", true, 17},
                       {"pad", true, 0, 4},
                       {"gyro", true, 0, 4, 4},
                       {"8khz", true, 133},
                       {"cursor", true, 17, 0, 0, true},
                       {"2pads", true, 0, 4, 0, false, true}};

/// With further copies of each action on the same controls.
Profile make_profile(const char* file, int players, int copies) {
    Profile profile = load_profile(file).value();
    profile.players = players;
    const Profile once = profile;
    for (int copy = 1; copy < copies; ++copy) {
        const std::string suffix = std::to_string(copy);
        for (Action action : once.actions) {
            action.name += suffix;
            profile.actions.push_back(action);
        }
        for (std::size_t index = 0; index < once.contexts.size(); ++index) {
            for (const ActionBindings& entry : once.contexts[index].bindings) {
                profile.contexts[index].bindings.push_back({entry.action + suffix, entry.bindings});
            }
        }
    }
    return profile;
}

/// One device's events in one frame, timed from its start.
void add_events(std::vector<Event>& events, const Input& input, const Load& load, DeviceHandle pad, int frame) {
    constexpr std::string_view desk[]{"key.w",          "key.space", "mouse.left", "key.d",
                                      "key.left_shift", "key.r",     "key.c",      "mouse.right"};
    constexpr std::string_view buttons[]{"pad.south",      "pad.east",  "pad.west",        "pad.right_shoulder",
                                         "pad.left_thumb", "pad.north", "pad.right_thumb", "pad.dpad.right"};
    const auto at = [](int number, int of) { return frame_time * ((2 * number) + 1) / (2 * of); };

    for (int report = 0; report < load.mouse_reports; ++report) {
        const Time time = at(report, load.mouse_reports);
        if (load.free_pointer)
            events.push_back({time, DeviceHandle::mouse, mouse::position, {static_cast<float>(frame + report), 100}});
        events.push_back({time, DeviceHandle::mouse, mouse::motion, {frame % 40 < 20 ? 3.0F : -3.0F, 1}});
    }
    for (int report = 0; report < load.stick_reports; ++report) {
        const Time time = at(report, load.stick_reports);
        const float angle = 6.2831853F * static_cast<float>((frame * load.stick_reports) + report) / (cycle * 2);
        for (const Control stick : {pad::left_stick, pad::right_stick}) {
            events.push_back({time, pad, stick[Part::x], {0.8F * std::cos(angle)}});
            events.push_back({time, pad, stick[Part::y], {0.8F * std::sin(angle)}});
        }
        if (report >= load.sensor_samples) continue;
        events.push_back({time, pad, pad::gyro, {20 * std::sin(9 * angle), 30 * std::cos(7 * angle), 1}, 1.0F / 240});
        events.push_back({time, pad, pad::accel, {0.1F * std::sin(angle), 1, 0.05F}, 1.0F / 240});
    }
    if (load.sensor_samples != 0 && frame == 0)
        events.push_back({frame_time / 2, pad, pad::left_trigger, {1}});  // Aims.

    if (!load.presses) return;
    // Two controls overlap, so that there is one edge in each frame.
    const int turn = (frame / 2) + (frame % 2 == 0 ? 1 : 0);
    const Control control = input.control((load.stick_reports != 0 ? buttons : desk)[turn % 8]);
    const DeviceHandle device = control.kind == DeviceKind::pad     ? pad
                                : control.kind == DeviceKind::mouse ? DeviceHandle::mouse
                                                                    : DeviceHandle::keyboard;
    events.push_back({frame_time / 3, device, control, {frame % 2 == 0 ? 1.0F : 0.0F}});
}

/// An observer that does nothing would let the compiler leave its calls out.
struct EventCounter : Observer {
    int events = 0;
    void on_event(const Event& /*event*/) override { ++events; }
};

double play(const Load& load, long frames, const Profile& profile) {
    const int players = profile.players;
    Input input{profile};
    Time clock = std::chrono::hours{1};
    Pump pump{input, [&clock] { return clock; }};
    EventCounter observer;
    input.add_observer(observer);
    FixedSteps physics = input.fixed_steps(120);
    const Motion look = input.motion("look");
    const Vector move = input.vector("move");
    std::vector<Button> buttons;
    for (const Action& action : input.profile().actions) {
        if (action.type == ActionType::button) buttons.push_back(input.button(action.name));
    }

    std::vector<std::vector<Event>> script(cycle);
    input.assign(DeviceHandle::keyboard, Player{1});
    if (load.spare_pad) input.assign(pump.connect({}), Player{1});
    for (int number = 1; number <= players; ++number) {
        const DeviceHandle pad = pump.connect({});
        input.assign(pad, Player{number});
        if (number > 1 && load.stick_reports == 0) continue;
        for (int frame = 0; frame < cycle; ++frame)
            add_events(script[static_cast<std::size_t>(frame)], input, load, pad, frame);
    }
    for (Time start = clock; std::vector<Event>& events : script) {
        std::ranges::stable_sort(events, {}, &Event::time);
        for (Event& event : events) event.time += start;
        start += frame_time;
    }

    int presses = 0;
    float travel = 0;
    const auto for_each_player = [players](const Step& step, auto read) {
        read(step);
        for (int number = 2; number <= players; ++number) read(step.player(Player{number}));
    };
    auto events = script.begin();
    for (long frame = 0; frame < frames; ++frame) {
        clock += frame_time;
        for (Event& event : *events) {
            pump.push(event);
            event.time += cycle * frame_time;
        }
        if (++events == script.end()) events = script.begin();

        for_each_player(pump.frame(), [&](const Step& step) { travel += step[look].y; });
        for (const Step& each : physics.due()) {
            for_each_player(each, [&](const Step& step) {
                for (const Button button : buttons) presses += step[button].presses();
                travel += step[move].y;
            });
        }
    }
    input.remove_observer(observer);
    return static_cast<double>(presses + observer.events) + travel;
}

}  // namespace

int main(int argc, char** argv) {
    const auto number = [&](int index) { return index < argc ? std::strtol(argv[index], nullptr, 10) : 1; };
    const auto* load = std::ranges::find(loads, argc > 1 ? argv[1] : "", &Load::name);
    if (load == std::end(loads) || argc < 3 || number(2) < 1 || number(3) < 1 || number(3) > 16 || number(4) < 1 ||
        number(4) > 100) {
        std::fputs(
            "usage: tiller-workload idle|desk|pad|gyro|8khz|cursor|2pads FRAMES [PLAYERS [COPIES_OF_EACH_ACTION "
            "[PROFILE]]]\n",
            stderr);
        return 2;
    }
    const Profile profile =
        make_profile(argc > 5 ? argv[5] : CONTROLS_FILE, static_cast<int>(number(3)), static_cast<int>(number(4)));
    const auto start = std::chrono::steady_clock::now();
    const double sum = play(*load, number(2), profile);
    const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - start;
    std::printf("%.0f ns a frame; all that was read adds up to %.6g\n", took.count() / static_cast<double>(number(2)),
                sum);
}
