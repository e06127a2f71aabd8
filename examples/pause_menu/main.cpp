// A pause menu. The menu is read from frames and the hero from fixed steps, and no press leaks from one to the other.

#include <algorithm>
#include <cstdio>

#include "../common/run.hpp"

namespace {

class Game {
public:
    explicit Game(tiller::Input& input) : input_(input) {}

    void update(const tiller::Step& frame) {
        if (input_.has_context(menu_)) {
            update_menu(frame);
        } else if (frame[pause_].pressed() || was_interrupted()) {
            input_.push_context(menu_);
            physics_.pause();
            restart_chosen_ = false;
            std::puts("paused");
        }
        for (const tiller::Step& step : physics_.due()) simulate(step);
    }

    void draw(const Canvas& canvas) const {
        canvas.square(place_, 0.08F + (0.2F * airborne_), {255, 184, 77, 255});
        if (!input_.has_context(menu_)) return canvas.text(0, "WASD moves, Space jumps, Escape pauses");
        canvas.text(0, restart_chosen_ ? "  Resume" : "> Resume");
        canvas.text(1, restart_chosen_ ? "> Back to the start" : "  Back to the start");
    }

private:
    [[nodiscard]] bool was_interrupted() const {
        return std::ranges::any_of(input_.notices(), [](const tiller::Notice& notice) {
            return notice.type == tiller::NoticeType::seat_lost || notice.type == tiller::NoticeType::focus_lost;
        });
    }

    void update_menu(const tiller::Step& frame) {
        if (frame[next_].presses() % 2 == 1) restart_chosen_ = !restart_chosen_;
        if (frame[accept_].pressed() && restart_chosen_) {
            place_ = {};
            std::puts("back to the start");
        }
        if (frame[accept_].pressed() || frame[close_].pressed()) {
            input_.pop_context(menu_);
            physics_.resume();
            std::puts("resumed");
        }
    }

    void simulate(const tiller::Step& step) {
        place_ = place_ + step[move_] * (0.6F * step.seconds());
        airborne_ = std::max(0.0F, airborne_ - step.seconds());
        if (step[jump_].pressed()) {
            airborne_ = 0.3F;
            std::puts("jump");
        }
    }

    tiller::Input& input_;
    tiller::ContextId menu_ = input_.context("menu");
    tiller::Vector move_ = input_.vector("move");
    tiller::Button jump_ = input_.button("jump");
    tiller::Button pause_ = input_.button("pause");
    tiller::Button next_ = input_.button("next");
    tiller::Button accept_ = input_.button("accept");
    tiller::Button close_ = input_.button("close");
    tiller::FixedSteps physics_ = input_.fixed_steps(120);

    tiller::Vec2 place_;
    float airborne_ = 0;
    bool restart_chosen_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    return run<Game>("Pause menu", CONTROLS_FILE, argc, argv);
}
