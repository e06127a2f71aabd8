// Runs a game on an adapter of its own, and prints what the jump button did.

#include <array>
#include <cstdio>
#include <tiller/profile_file.hpp>

#include "adapter.hpp"

constexpr const char* controls = R"(
    format = 1
    actions.jump = "button"
    bindings.play.jump = ["key.space", "pad.south"]
)";

int main() {
    engine::System system;
    tiller::Input input{tiller::parse_profile(controls).value()};
    Adapter platform{input, system};
    const tiller::Button jump = input.button("jump");

    while (system.running()) {
        system.wait_for_next_frame();
        while (const auto message = system.poll()) platform.handle(*message);

        const tiller::Step& frame = platform.frame();
        for (const tiller::ActionEvent& event : frame.events()) {
            constexpr std::array names{"pressed", "released", "cancelled"};
            std::printf("%s at %.0f ms\n", names.at(static_cast<std::size_t>(event.type)),
                        tiller::to_seconds(event.time) * 1000);
        }
        if (frame[jump].held() && frame[jump].pressed()) input.rumble({.low = 0.5F});
    }
}
