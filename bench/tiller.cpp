#include <vector>

#include "profile.hpp"
#include "tiller/input.hpp"

namespace bench {
double run_tiller(Load load, int actions, std::int64_t frames) {
    tiller::Input input{make_profile(actions)};
    Script script{load, input.connect({}, {})};
    std::vector<tiller::Button> buttons;
    std::vector<tiller::Axis> axes;
    std::vector<tiller::Amount> amounts;
    for (int action = 0; action < actions; ++action) {
        if (kind_of(action) == Kind::button) buttons.push_back(input.button(name_of(action)));
        if (kind_of(action) == Kind::axis) axes.push_back(input.axis(name_of(action)));
        if (kind_of(action) == Kind::amount) amounts.push_back(input.amount(name_of(action)));
    }

    int presses = 0;
    float levels = 0;
    tiller::Time start{};
    for (std::int64_t number = 0; number < frames; ++number, start += frame_time) {
        for (tiller::Event& event : script.next_frame()) {
            input.push(event);
            event.time += Script::cycle * frame_time;  // For the next time round.
        }
        const tiller::Step& frame = input.frame(start + frame_time);
        for (const tiller::Button button : buttons) presses += frame[button].presses();
        for (const tiller::Axis axis : axes) levels += frame[axis];
        for (const tiller::Amount amount : amounts) levels += frame[amount];
    }
    return static_cast<double>(presses) + levels;
}

}  // namespace bench
