// An Input that feeds the real ImGui, with no window.
#pragma once

#include <gmock/gmock.h>
#include <imgui.h>

#include <optional>
#include <string>

#include "tiller/imgui/feed.hpp"
#include "tiller/profile_file.hpp"

namespace tiller::test {

using namespace std::chrono_literals;

inline constexpr const char* profile_text = R"(
format = 1
start = ["play"]
[actions]
fire = "button"
back = "button"
save = "button"
jump = "button"
zoom = "amount"
move = "vector"
[bindings.play]
fire = ["mouse.left", "touch.contact"]
back = "key.s"
save = "key.ctrl + key.s"
jump = "pad.south"
zoom = "mouse.wheel.y"
move = "pad.left_stick"
[contexts.menu]
blocks = "all"
)";

struct Context {
    Context() {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    }
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context() { ImGui::DestroyContext(); }
};

class Ui : public testing::Test {
protected:
    explicit Ui(const std::string& more_profile = {}) : input{parse_profile(more_profile + profile_text).value()} {
        input.push({}, Resize{{800, 900}});
    }

    void send(DeviceHandle device, Control control, float x, float y = 0) {
        input.push({input.now(), device, control, {x, y}});
    }
    void key(const std::string& name, bool down) {
        send(DeviceHandle::keyboard, input.control("key." + name), down ? 1 : 0);
    }
    void point(Vec2 at) { send(DeviceHandle::mouse, mouse::position, at.x, at.y); }
    void left(bool down) { send(DeviceHandle::mouse, mouse::left, down ? 1 : 0); }
    void change(const Change& what) { input.push(input.now(), what); }

    /// Several, since ImGui plays quick events out one a frame.
    void frames(int count = 4) {
        for (int i = 0; i < count; ++i) {
            const Step& step = input.frame(input.now() + 10ms);
            shots += step[fire].presses();
            zoomed += step[input.amount("zoom")];
            feed->new_frame(1, zoom);
            draw();
            ImGui::Render();
        }
    }

    virtual void draw() = 0;

    Context context;
    Input input;
    std::optional<imgui::Feed> feed{input};
    Button fire = input.button("fire");
    float zoom = 1;
    int shots = 0;
    float zoomed = 0;
};

}  // namespace tiller::test
