#include "ship/ship_scene.hpp"

#include <algorithm>

#include "shell/hints.hpp"
#include "ship/hud.hpp"

namespace workbench::ship {
namespace {

using namespace std::chrono_literals;

constexpr tiller::Rumble shot{.low = 0.15F, .high = 0.45F, .duration = 70ms, .fade = 40ms};
constexpr tiller::Rumble ring{.high = 0.3F, .duration = 120ms, .attack = 40ms, .fade = 60ms};
constexpr tiller::Rumble hit{.low = 0.7F, .high = 0.2F, .duration = 160ms, .fade = 100ms};
constexpr tiller::Rumble wreck{.low = 1, .high = 0.6F, .duration = 900ms, .fade = 700ms};

constexpr tiller::Time caption_time = 2s;

/// On the controls screen and in the help, these would otherwise be "Yaw -" and "Yaw +".
tiller::Dictionary side_names() {
    constexpr std::array<std::array<const char*, 3>, 6> sides{{{"thrust", "Reverse", "Forward"},
                                                               {"strafe", "Strafe left", "Strafe right"},
                                                               {"lift", "Sink", "Rise"},
                                                               {"yaw", "Yaw left", "Yaw right"},
                                                               {"pitch", "Nose down", "Nose up"},
                                                               {"roll", "Roll left", "Roll right"}}};
    tiller::Dictionary words;
    for (const auto& [action, negative, positive] : sides) {
        words.set(std::string{"action."} + action + ".negative", negative);
        words.set(std::string{"action."} + action + ".positive", positive);
    }
    return words;
}

class ShipScene final : public Scene {
public:
    explicit ShipScene(const SceneSetup& setup)
        : input_(setup.input),
          controls_(setup.controls),
          inspector_(setup.inspector),
          recording_(setup.record.empty() ? setup.user_folder / "flight.steps" : setup.record),
          deck_(setup.input, setup.profile, [this](const tiller::Step& step) { feel(step); }) {
        controls_.set_dictionary(side_names());
        inspector_.explain_with(&deck_.reader());
        if (recording_.extension() != ".trace" && recording_.extension() != ".steps") recording_ += ".steps";
        if (!setup.record.empty()) deck_.record(recording_);
        if (!setup.play.empty()) deck_.replay(setup.play);
    }

    void update(const tiller::Step& frame) override {
        deck_.update(frame);
        if (frame[preset_].pressed()) next_preset();
        if (frame[record_].pressed()) toggle_recording();
        if (frame[replay_steps_].pressed()) toggle_replay(Deck::Mode::replaying_steps, ".steps");
        if (frame[replay_trace_].pressed()) toggle_replay(Deck::Mode::replaying_trace, ".trace");
        picture_.follow(deck_.flight().world(), deck_.fraction(), frame.seconds());
    }

    void draw(Renderer& renderer, const Viewport& view) override {
        picture_.draw(deck_.flight().world(), renderer, view);
        draw_hud(deck_, picture_, deflections_, view);
        draw_hints(controls_, view,
                   {actions_.thrust, actions_.yaw, actions_.pitch, actions_.fire, actions_.boost, autopilot_, record_,
                    replay_steps_});
        if (input_.now() < caption_until_) draw_caption(view, caption_);
    }

    [[nodiscard]] std::vector<Reading> readings() const override {
        const Flight& flight = deck_.flight();
        const Ship& ship = flight.world().player().ship;
        const Ending ending = deck_.ending().value_or(Ending{});
        return {{"x", ship.position.x, "x %.1f"},
                {"y", ship.position.y, "y %.1f"},
                {"z", ship.position.z, "z %.1f"},
                {"speed", glm::length(ship.velocity)},
                {"steps", static_cast<double>(flight.steps())},
                {"rings", static_cast<double>(flight.world().score.rings)},
                {"hostile", flight.world().hostile ? 1.0 : 0.0},
                {"autopilot", flight.on_autopilot() ? 1.0 : 0.0},
                {"mode", static_cast<double>(deck_.mode())},
                {"ended", deck_.ending() ? 1.0 : 0.0},
                {"end_x", ending.position.x},
                {"end_y", ending.position.y},
                {"end_z", ending.position.z},
                {"end_steps", static_cast<double>(ending.steps)}};
    }

private:
    /// Shows and plays back one step of the ship's, whether a person, the autopilot or a recording made it.
    void feel(const tiller::Step& step) {
        inspector_.watch(step);
        deflections_ = {step[actions_.thrust], step[actions_.strafe], step[actions_.lift],
                        step[actions_.yaw],    step[actions_.pitch],  step[actions_.roll]};
        const Feedback& feedback = deck_.flight().world().feedback;
        if (feedback.fired) input_.rumble(shot);
        if (feedback.passed_ring) input_.rumble(ring);
        if (feedback.hit) input_.rumble(feedback.wrecked ? wreck : hit);
    }

    void next_preset() {
        const std::vector<std::string> presets = controls_.presets();
        const auto current = std::find(presets.begin(), presets.end(), controls_.settings().preset);
        const std::string& next = presets[static_cast<std::size_t>(current - presets.begin() + 1) % presets.size()];
        tiller::Errors errors = controls_.use_preset(next);
        if (errors.empty()) errors = controls_.apply();
        const tiller::Dictionary& words = controls_.dictionary();
        const std::string title = next.empty() ? words.text("presets.default") : words.title("preset." + next, next);
        caption_ = errors.empty() ? words.text("presets.in_use", {title}) : to_string(errors.front());
        caption_until_ = input_.now() + caption_time;
    }

    void toggle_recording() {
        if (deck_.mode() == Deck::Mode::recording) {
            deck_.stop();
        } else {
            deck_.record(recording_);
        }
    }

    void toggle_replay(Deck::Mode mode, const char* extension) {
        if (deck_.mode() == mode) {
            deck_.stop();
        } else {
            deck_.replay(recording_.replace_extension(extension));
        }
    }

    tiller::Input& input_;
    tiller::PlayerControls& controls_;
    tiller::imgui::Inspector& inspector_;
    ShipActions actions_{input_};
    tiller::Button autopilot_ = input_.button("autopilot");
    tiller::Button preset_ = input_.button("preset");
    tiller::Button record_ = input_.button("record");
    tiller::Button replay_steps_ = input_.button("replay_steps");
    tiller::Button replay_trace_ = input_.button("replay_trace");

    std::filesystem::path recording_;
    Deck deck_;
    Picture picture_;
    Deflections deflections_{};
    std::string caption_;
    tiller::Time caption_until_{};
};

}  // namespace
}  // namespace workbench::ship

std::unique_ptr<workbench::Scene> workbench::make_ship_scene(const SceneSetup& setup) {
    return std::make_unique<ship::ShipScene>(setup);
}
