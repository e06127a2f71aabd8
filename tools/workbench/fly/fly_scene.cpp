#include "fly/fly_scene.hpp"

#include <array>

#include "fly/flight.hpp"
#include "fly/island.hpp"
#include "shell/hints.hpp"

namespace workbench {
namespace {

constexpr std::array skies{sky::morning, sky::sunset, sky::night, sky::mist};
constexpr int sky_count = skies.size();
constexpr float caption_seconds = 1.5F;

/// On the controls screen and in the help, these would otherwise be "Move up" and "Rise -".
tiller::Dictionary words() {
    tiller::Dictionary words;
    words.set("action.move.up", "Move forward");
    words.set("action.move.down", "Move back");
    words.set("action.rise.negative", "Sink");
    words.set("action.rise.positive", "Rise");
    return words;
}

class FlyScene final : public Scene {
public:
    explicit FlyScene(const SceneSetup& setup) : input_(setup.input), controls_(setup.controls) {
        setup.controls.set_dictionary(words());
    }

    void update(const tiller::Step& /*frame*/) override {
        for (const tiller::Step& step : physics_.due()) {
            if (step[reset_].pressed()) flight_ = {};
            if (step[lock_].presses() % 2 == 1) switch_camera_control();
            change_sky(step[next_sky_].presses() - step[previous_sky_].presses());

            before_ = flight_;
            flight_.turn(step[look_].as<glm::vec2>());
            flight_.fly(step.mean(move_).as<glm::vec2>(), step.mean(rise_), step.seconds());
            clock_ += step.seconds();
        }
        camera_ = before_.towards(flight_, physics_.fraction());
    }

    void draw(Renderer& renderer, const Viewport& view) override {
        island_.add_to(renderer, camera_.position, clock_);
        renderer.render(view, camera_, skies.at(sky_));

        draw_hints(controls_, view, {move_, look_, rise_, next_sky_, reset_, lock_});
        if (!input_.has_context(camera_control_)) {
            draw_caption(view, "Camera locked");
        } else if (clock_ < caption_until_) {
            draw_caption(view, skies.at(sky_).name, std::min(1.0F, 3 * static_cast<float>(caption_until_ - clock_)));
        }
    }

    [[nodiscard]] std::vector<Reading> readings() const override {
        return {{"speed", glm::length(flight_.velocity), "%.0f m/s"},
                {"x", flight_.position.x, "x %.1f"},
                {"y", flight_.position.y, "y %.1f"},
                {"z", flight_.position.z, "z %.1f"},
                {"yaw", flight_.yaw, "yaw %.0f°"},
                {"pitch", flight_.pitch, "pitch %.0f°"},
                {"sky", static_cast<double>(sky_)},
                {"clock", clock_}};
    }

private:
    void switch_camera_control() {
        if (input_.has_context(camera_control_)) {
            input_.pop_context(camera_control_);
        } else {
            input_.push_context(camera_control_);
        }
    }

    void change_sky(int steps) {
        if (steps == 0) return;
        sky_ = (sky_ + sky_count + (steps % sky_count)) % sky_count;
        caption_until_ = clock_ + caption_seconds;
    }

    tiller::Input& input_;
    const tiller::PlayerControls& controls_;
    tiller::Vector move_ = input_.vector("move");
    tiller::Motion look_ = input_.motion("look");
    tiller::Axis rise_ = input_.axis("rise");
    tiller::Button previous_sky_ = input_.button("previous_sky");
    tiller::Button next_sky_ = input_.button("next_sky");
    tiller::Button reset_ = input_.button("reset");
    tiller::Button lock_ = input_.button("lock");
    tiller::ContextId camera_control_ = input_.context("camera");
    tiller::FixedSteps physics_ = input_.fixed_steps(120);

    Island island_;
    Flight before_;
    Flight flight_;
    Camera camera_;
    int sky_ = 0;
    double clock_ = 0;
    double caption_until_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_fly_scene(const SceneSetup& setup) {
    return std::make_unique<FlyScene>(setup);
}

}  // namespace workbench
