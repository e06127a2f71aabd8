#include "shell/shell.hpp"

#include <SDL3/SDL.h>

#include <algorithm>
#include <iostream>
#include <stdexcept>

#include "paths.hpp"
#include "shell/theme.hpp"

namespace workbench {
namespace {

Options with_user_folder(Options options) {
    if (options.user_folder.empty()) {
        const std::unique_ptr<char, void (*)(void*)> folder{SDL_GetPrefPath("tiller", "workbench"), SDL_free};
        if (!folder) throw std::runtime_error{"tiller-workbench: no folder for settings: give --user-folder"};
        options.user_folder = folder.get();
    }
    std::error_code error;
    std::filesystem::create_directories(path_of(options.user_folder), error);
    if (error) throw std::runtime_error{options.user_folder + ": cannot make this folder: " + error.message()};
    return options;
}

glm::vec3 colour_of(ImU32 packed) {
    const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(packed);
    return {colour.x, colour.y, colour.z};
}

std::string lines(const tiller::Errors& errors) {
    std::string text = tiller::to_string(errors);
    text.pop_back();
    return text;
}

}  // namespace

Shell::Shell(Options options) : options_(with_user_folder(std::move(options))), window_(options_) {
    bars_.frame_cap = options_.frame_cap;
    enter(*std::ranges::find(scenes(), options_.scene, &SceneEntry::name));
    if (!options_.mappings.empty()) {
        const tiller::Errors errors = stage_->platform.load_mappings(options_.mappings);
        if (!errors.empty()) throw std::runtime_error{lines(errors)};
    }
    options_.record.clear();
    options_.play.clear();
}

Shell::~Shell() = default;

void Shell::enter(const SceneEntry& entry) {
    const auto profile = profiles_.load(entry, options_);
    if (!profile) {
        if (!stage_) throw std::runtime_error{lines(profile.errors())};
        report("That scene cannot start", profile.errors());
        bars_.scene = &stage_->entry;
        return;
    }
    window_.hold_mouse(false);
    stage_.reset();  // One adapter lets go of the pads before the next opens them.
    stage_ = std::make_unique<Stage>(entry, profile.value(), options_);
    bars_.scene = &entry;
    bars_.inspector = entry.inspector;
    bars_.news_age = tiller::never;
    report("Your saved settings are not in force", stage_->controls.problems());
}

bool Shell::frame() {
    wait_out_frame_cap();
    if (!gather_events()) return false;
    Stage& stage = *stage_;
    const tiller::Step& frame = stage.platform.frame();
    bars_.news_age += frame.end_time() - frame.start_time();
    log_notices();
    const bool menu_pressed = frame[stage.menu].pressed();
    if (!stage.screen.is_open()) stage.scene->update(frame);
    reload_profile();

    stage.feed.new_frame(window_.pixel_density(), window_.zoom());
    renderer_.clear(window_.pixels(), ImGui::GetIO().DisplayFramebufferScale.x, colour_of(theme::backdrop));
    if (stage.screen.is_open()) {
        stage.screen.draw();
    } else {
        draw_scene();
        if (menu_pressed || std::exchange(bars_.controls_clicked, false)) stage.screen.open();
    }
    share_mouse();
    window_.present();

    if (bars_.scene != &stage.entry) enter(*bars_.scene);
    return true;
}

void Shell::wait_out_frame_cap() {
    const std::uint64_t now = SDL_GetTicksNS();
    frame_began_ = std::max<std::uint64_t>(now, frame_began_ + (SDL_NS_PER_SECOND / bars_.frame_cap));
    SDL_DelayNS(frame_began_ - now);
}

bool Shell::gather_events() {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_EVENT_QUIT) return false;
        stage_->platform.handle(event);
    }
    return true;
}

void Shell::log_notices() {
    const tiller::Input& input = stage_->input;
    for (const tiller::Notice& notice : input.notices()) {
        const tiller::Device* device = input.device(notice.device);
        if (device == nullptr) continue;
        if (notice.type == tiller::NoticeType::connected) say("Connected: " + device->name);
        if (notice.type == tiller::NoticeType::disconnected) say("Disconnected: " + device->name);
    }
}

void Shell::reload_profile() {
    if (!stage_->profile_file.changed(stage_->input.now())) return;
    const tiller::Errors errors = stage_->controls.reload(profiles_.load(stage_->entry, options_));
    report("The profile has a mistake, so the last good one stays in force", errors);
    if (!errors.empty()) return;
    ++reloads_;
    say("Reloaded " + text_of(stage_->profile_file.path().filename()));
}

void Shell::report(const std::string& heading, const tiller::Errors& errors) {
    std::cerr << tiller::to_string(errors);
    bars_.trouble = heading;
    bars_.errors = errors;
}

void Shell::say(std::string news) {
    std::cout << news << '\n' << std::flush;
    bars_.news = std::move(news);
    bars_.news_age = {};
}

void Shell::draw_scene() {
    view_ = bars_.draw(*stage_, window_.holds_mouse());
    // The help overlay keeps to the work area.
    ImGui::GetMainViewport()->WorkPos = {view_.corner.x, view_.corner.y};
    ImGui::GetMainViewport()->WorkSize = {view_.size.x, view_.size.y};
    stage_->scene->draw(renderer_, view_);
    if (stage_->help.page() != tiller::imgui::HelpPage::off) {
        ImGui::GetBackgroundDrawList()->AddRectFilled({}, ImGui::GetIO().DisplaySize,
                                                      ImGui::GetColorU32(theme::backdrop, 0.55F));
    }
    stage_->help.draw();
    bars_.draw_errors(view_);
}

void Shell::share_mouse() {
    if (!stage_->entry.mouse_look) return;
    if (window_.holds_mouse()) {
        const bool wanted_back = ImGui::IsKeyPressed(ImGuiKey_Escape) || stage_->screen.is_open();
        if (wanted_back || !stage_->input.focused()) window_.hold_mouse(false);
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !stage_->screen.is_open() &&
               !ImGui::IsWindowHovered(ImGuiHoveredFlags_AnyWindow | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem |
                                       ImGuiHoveredFlags_AllowWhenBlockedByPopup)) {
        window_.hold_mouse(true);
    }
    // A free cursor belongs to the UI wherever it is, or the camera would turn on its way to a button.
    ImGui::SetNextFrameWantCaptureMouse(!window_.holds_mouse());
}

std::vector<Reading> Shell::readings() const {
    const tiller::Input& input = stage_->input;
    std::vector<Reading> all = stage_->scene->readings();
    const auto add = [&all](const char* name, auto value) { all.push_back({name, static_cast<double>(value)}); };
    add("time", tiller::to_seconds(input.now()));
    add("frame_cap", bars_.frame_cap);
    add("scene", &stage_->entry - scenes().data());
    add("pads", std::ranges::count_if(input.devices(), [](const tiller::Device& device) {
            return device.connected && device.kind == tiller::DeviceKind::pad;
        }));
    add("focused", input.focused());
    add("mouse_look", window_.holds_mouse());
    add("inspector", bars_.inspector);
    add("help", stage_->help.page());
    add("controls", stage_->screen.is_open());
    add("error", !bars_.errors.empty());
    add("reloads", reloads_);
    add("view_x", view_.corner.x);
    add("view_y", view_.corner.y);
    add("view_width", view_.size.x);
    add("view_height", view_.size.y);
    return all;
}

}  // namespace workbench
