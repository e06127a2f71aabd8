// A head tracker, of which Tiller knows nothing but what controls.toml declares. It is bound, rebound by capture and
// recorded like any other device. The calls to `report` stand for the tracker's own driver.

#include <cstdio>
#include <tiller/tiller.hpp>
#include <tiller/trace.hpp>

int main() {
    using namespace std::chrono_literals;
    tiller::Input input{tiller::load_profile(CONTROLS_FILE).value()};
    tiller::PlayerControls controls{input};
    const tiller::TraceRecorder recorder{input};
    const auto lean = input.axis("lean");
    const auto zoom = input.button("zoom");

    const tiller::Control roll = input.control("tracker.roll");
    const tiller::DeviceHandle tracker = input.connect(input.now(), {.kind = roll.kind, .name = "Head tracker"});
    const auto report = [&](tiller::Control control, float value) {
        input.push({input.now(), tracker, control, {value}});
    };

    const auto run_frame = [&] {
        if (input.frame(input.now() + 16ms)[zoom].pressed()) std::puts("zoom");
    };
    const auto gesture = [&](const char* name) {
        for (const float level : {1.0F, 0.0F}) {
            report(input.control(name), level);
            run_frame();
        }
    };

    report(roll, 0.51F);
    run_frame();
    std::printf("lean %.2f\n", input.last_frame()[lean]);
    gesture("tracker.blink");

    const tiller::Slot slot = controls.slots("tracker").back();
    controls.capture(slot);
    gesture("tracker.nod");
    std::printf("%s is now on %s\n", slot.action.c_str(), controls.bound(slot).front().c_str());
    gesture("tracker.blink");
    gesture("tracker.nod");

    std::fputs(recorder.text().c_str(), stdout);
}
