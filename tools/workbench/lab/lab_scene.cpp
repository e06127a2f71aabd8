#include "lab/lab_scene.hpp"

#include <imgui.h>

#include <algorithm>
#include <optional>

#include "lab/course.hpp"
#include "lab/course_view.hpp"
#include "lab/sensors_view.hpp"
#include "lab/tuning.hpp"
#include "lab/tuning_panel.hpp"
#include "paths.hpp"
#include "shell/hints.hpp"
#include "shell/theme.hpp"
#include "tiller/trace.hpp"

namespace workbench::lab {
namespace {

using tiller::Time;
using tiller::Vec2;

/// A trace that plays into an `Input` of its own, so that the live one still works the lab.
struct Playback {
    Playback(const tiller::Profile& profile, const std::filesystem::path& file, Time now)
        : input{profile}, replay{tiller::TraceReplay::from_file(input, file, {.devices_only = true})} {
        replay.frame(replay.start_time());
        offset = now - replay.start_time();
    }

    tiller::Input input;
    tiller::TraceReplay replay;
    Time offset{};  ///< The live time less the trace's.
};

class LabScene final : public Scene {
public:
    explicit LabScene(const SceneSetup& setup)
        : input_{setup.input},
          controls_{setup.controls},
          trace_{setup.play.empty() ? setup.folder / "worn-pad.trace" : setup.play} {
        if (!setup.play.empty()) {
            playback_.emplace(input_.profile(), trace_, input_.now());
        }
    }

    void update(const tiller::Step& frame) override {
        take_commands(frame);
        if (tuning_ != applied_) {
            applied_ = tuning_;
            rig_.retune(tuning_);
            panel_.retune(tuning_);
        }
        move_stick(frame);
        const tiller::Step& shaped = rig_.frame(frame.end_time());
        for (const tiller::ActionEvent& event : shaped.events()) {
            panel_.show_shaped(event.value, event.time);
        }
        shaped_ = shaped[rig_.move()];
        panel_.show_shaped(shaped_, frame.end_time());

        for (const tiller::Step& step : rig_.physics().due()) {
            run_.step(step.mean(rig_.move()), step.seconds());
        }
        course_view_.follow(run_.marble(rig_.physics().fraction()), frame.seconds());
    }

    void draw(Renderer& renderer, const Viewport& view) override {
        const float panel_width =
            std::round(std::clamp(view.size.x * 0.62F, std::min(620.0F, view.size.x * 0.75F), 960.0F));
        const Viewport world{view.corner + glm::vec2{panel_width, 0}, view.size - glm::vec2{panel_width, 0}};
        course_view_.draw(renderer, world, run_);
        draw_panel({view.corner, {panel_width, view.size.y}});
        draw_run(world);
        draw_hints(controls_, world, {stick_, next_feel_, restart_});
    }

    [[nodiscard]] std::vector<Reading> readings() const override {
        const Marble marble = run_.marble();
        const TuningPanel::Places& places = panel_.places();
        return {
            {"inner", applied_.zone.inner, "dead zone %.2f"},
            {"shape", static_cast<double>(applied_.zone.shape)},
            {"power", applied_.curve.power},
            {"points", static_cast<double>(applied_.curve.points.size())},
            {"raw_x", raw_.x, "raw x %+.2f"},
            {"raw_y", raw_.y, "y %+.2f"},
            {"shaped_x", shaped_.x, "shaped x %+.2f"},
            {"shaped_y", shaped_.y, "y %+.2f"},
            {"right_trigger", sensors_.right_trigger()},
            {"aim_x", sensors_.aim().x},
            {"playing", playback_ ? 1.0 : 0.0},
            {"marble_x", marble.position.x},
            {"marble_z", marble.position.z},
            {"falls", static_cast<double>(run_.falls())},
            {"map_x", places.map.centre.x},
            {"map_y", places.map.centre.y},
            {"map_radius", places.map.radius},
            {"handle_x", places.first_handle.x},
            {"handle_y", places.first_handle.y},
            {"shapes_x", places.first_shape.x},
            {"shapes_y", places.first_shape.y},
            {"play_x", play_button_.x},
            {"play_y", play_button_.y},
            {"copy_x", places.copy.x},
            {"copy_y", places.copy.y},
        };
    }

private:
    void take_commands(const tiller::Step& frame) {
        constexpr float notch = 0.05F;
        if (const int notches = frame[wider_].presses() - frame[narrower_].presses(); notches != 0) {
            tuning_.widen(notch * static_cast<float>(notches));
        }
        tuning_.step_shape(frame[next_shape_].presses() - frame[previous_shape_].presses());
        if (frame[next_feel_].pressed()) {
            tuning_.set_feel(
                static_cast<Feel>((static_cast<int>(tuning_.feel().value_or(Feel::curved)) + 1) % feel_count));
        }
        if (frame[restart_].pressed()) {
            run_.restart();
        }
    }

    /// The mouse comes first, then a trace, then the pad.
    void move_stick(const tiller::Step& frame) {
        if (playback_ && playback_->replay.finished()) {
            trace_error_ = to_string(playback_->replay.errors());
            playback_.reset();
        }
        const Time offset = playback_ ? playback_->offset : Time{};
        const tiller::Step& source = playback_ ? playback_->replay.frame(frame.end_time() - offset) : frame;
        sensors_.update(playback_ ? playback_->input : input_, source);

        raw_ = panel_.dragged().value_or(source[stick_]);
        Time latest = frame.start_time();
        for (const tiller::ActionEvent& event : source.events()) {  // snapback is shorter than a frame
            if (event.action == stick_ && !panel_.dragged()) {
                latest = event.time + offset;
                rig_.move_stick(event.value, latest);
                panel_.show_raw(event.value, latest);
            }
        }
        rig_.move_stick(raw_, latest);
        panel_.show_raw(raw_, frame.end_time());
    }

    void draw_panel(const Viewport& area) {
        ImGui::SetNextWindowPos({area.corner.x, area.corner.y});
        ImGui::SetNextWindowSize({area.size.x, area.size.y});
        ImGui::Begin("Stick lab", nullptr, theme::fixed_window);
        draw_source();

        constexpr float fixed_rows = 203;  // the shapes' names, the settings and the TOML
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const float shape_radius = std::round(std::min(room.x / 19, room.y / 15));
        panel_.draw_plots(tuning_,
                          std::clamp(room.y - fixed_rows - 2 * shape_radius, 160.0F, std::max(160.0F, room.x / 2)));
        panel_.draw_shapes(tuning_, shape_radius);
        ImGui::Separator();
        const float sensors_width = std::min(260.0F, room.x * 0.38F);
        TuningPanel::draw_settings(tuning_, room.x - sensors_width - theme::margin);
        ImGui::SameLine(room.x - sensors_width + ImGui::GetStyle().WindowPadding.x);
        sensors_.draw(sensors_width);
        ImGui::Separator();
        panel_.draw_toml();
        ImGui::End();
    }

    void draw_source() {
        if (ImGui::Button(playback_ ? "Stop###play" : "Play a trace###play", {100, 0})) {
            trace_error_.clear();
            if (playback_) {
                playback_.reset();
            } else {
                playback_.emplace(input_.profile(), trace_, input_.now());
            }
        }
        play_button_ = item_centre();
        ImGui::SameLine();
        const auto is_pad = [](const tiller::Device& device) { return device.kind == tiller::DeviceKind::pad; };
        if (!trace_error_.empty()) {
            ImGui::PushStyleColor(ImGuiCol_Text, theme::bad);
            ImGui::TextWrapped("%s", trace_error_.c_str());
            ImGui::PopStyleColor();
        } else if (playback_) {
            ImGui::TextDisabled("Playing %s", text_of(trace_.filename()).c_str());
        } else if (std::ranges::any_of(input_.devices(), is_pad)) {
            ImGui::TextDisabled("Move the left stick. The bumpers change the dead zone.");
        } else {
            ImGui::TextDisabled("No pad: drag in the circle to stand in for a stick.");
        }
    }

    void draw_run(const Viewport& world) {
        ImGui::SetNextWindowPos({world.corner.x + theme::margin, world.corner.y + theme::margin});
        ImGui::SetNextWindowSize({world.size.x - 2 * theme::margin, 0});
        ImGui::SetNextWindowBgAlpha(0.85F);
        ImGui::Begin("Marble", nullptr, theme::fixed_window);
        draw_feels();
        if (ImGui::Button("Restart")) {
            run_.restart();
        }
        ImGui::SameLine();
        ImGui::PushStyleColor(ImGuiCol_Text, run_.finished() ? theme::good : theme::text);
        ImGui::Text("%s%.1f s, %d %s", run_.finished() ? "Home in " : "", run_.seconds(), run_.falls(),
                    run_.falls() == 1 ? "fall" : "falls");
        ImGui::PopStyleColor();
        if (const std::optional<float> best = run_.best()) {
            ImGui::SameLine();
            ImGui::TextDisabled("best %.1f s", *best);
        }
        ImGui::End();
    }

    void draw_feels() {
        constexpr std::array<const char*, feel_count> names{"Raw", "Cut off", "Rescaled", "Curved"};
        constexpr float gap = 3;
        const float room = ImGui::GetContentRegionAvail().x + gap;
        const std::size_t columns = room / feel_count > ImGui::CalcTextSize("Rescaled").x + gap ? feel_count : 2;
        const float width = room / static_cast<float>(columns) - gap;
        ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, 0);
        for (std::size_t i = 0; i < names.size(); ++i) {
            const bool chosen = tuning_.feel() == static_cast<Feel>(i);
            if (i % columns != 0) {
                ImGui::SameLine(0, gap);
            }
            ImGui::PushStyleColor(ImGuiCol_Button, chosen ? theme::accent : theme::well);
            ImGui::PushStyleColor(ImGuiCol_ButtonHovered, chosen ? theme::accent : theme::line);
            ImGui::PushStyleColor(ImGuiCol_Text, chosen ? theme::backdrop : theme::text);
            if (ImGui::Button(names[i], {width, 0})) {
                tuning_.set_feel(static_cast<Feel>(i));
            }
            ImGui::PopStyleColor(3);
        }
        ImGui::PopStyleVar();
    }

    tiller::Input& input_;
    const tiller::PlayerControls& controls_;
    tiller::Vector stick_ = input_.vector("stick");
    tiller::Button narrower_ = input_.button("narrower");
    tiller::Button wider_ = input_.button("wider");
    tiller::Button previous_shape_ = input_.button("previous_shape");
    tiller::Button next_shape_ = input_.button("next_shape");
    tiller::Button next_feel_ = input_.button("next_feel");
    tiller::Button restart_ = input_.button("restart");

    std::filesystem::path trace_;
    std::optional<Playback> playback_;
    std::string trace_error_;
    ImVec2 play_button_;

    Tuning tuning_;   // As the widgets have left it.
    Tuning applied_;  // As the rig and the maps have it.
    Rig rig_{tuning_};
    Vec2 raw_;
    Vec2 shaped_;
    Run run_;

    TuningPanel panel_{tuning_};
    SensorsView sensors_{input_};
    CourseView course_view_;
};

}  // namespace
}  // namespace workbench::lab

namespace workbench {

std::unique_ptr<Scene> make_lab_scene(const SceneSetup& setup) {
    return std::make_unique<lab::LabScene>(setup);
}

}  // namespace workbench
