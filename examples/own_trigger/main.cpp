// Plays a second of keys through the trigger and the filter in extras.hpp.

#include <cstdio>
#include <tiller/tiller.hpp>
#include <tiller/trace.hpp>

#include "extras.hpp"

int main() {
    using namespace std::chrono_literals;
    const tiller::InputOptions options{.triggers = {tiller::trigger<Cooldown>("game.cooldown")},
                                       .filters = {tiller::filter<Smooth>("game.smooth")}};
    tiller::Input input{tiller::load_profile(CONTROLS_FILE).value(), options};
    const auto dash = input.button("dash");
    const auto steer = input.axis("steer");

    auto keys = tiller::TraceReplay::from_text(input, R"(tiller-trace 1
        0 key.d 1
        10 key.space 1
        50 key.space 0
        210 key.space 1
        350 key.space 0
        610 key.space 1)");
    for (const tiller::Time now : {100ms, 300ms, 1000ms}) {
        while (input.now() < now) {
            if (keys.frame(input.now() + 20ms)[dash].pressed()) std::puts("dash");
        }
        std::printf("steer %.2f (%s); dash: %s\n", input.last_frame()[steer],
                    input.explain(steer).front().reason.c_str(), input.explain(dash).front().reason.c_str());
    }
}
