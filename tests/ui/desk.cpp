#include "ui/desk.hpp"

#include <cmath>
#include <sstream>

namespace tiller::test {
namespace {

std::string lengthened(std::string_view english) {
    constexpr std::string_view plain = "aeiouAEOUcn";
    constexpr std::array accented{"å", "é", "î", "ø", "ü", "Ä", "É", "Ö", "Û", "ç", "ñ"};
    std::string text = "[";
    int letters = 0;
    for (const char letter : english) {
        const std::size_t index = plain.find(letter);
        text += index == std::string_view::npos ? std::string{letter} : accented.at(index);
        if (letter < 'a' || letter > 'z') continue;
        ++letters;
        if (letters % 5 == 2 || letters % 5 == 4) text += "ë";
    }
    return text + "]";
}

}  // namespace

Dictionary made_up_language(const Profile& profile) {
    const Dictionary english;
    Dictionary words;
    for (const auto& [key, text] : english.entries()) {
        const bool alphabet = key == "naming.letters" || key == "naming.capitals";
        if (text.size() > 3 && !alphabet) words.set(key, lengthened(text));
    }
    for (const char* key : {"flag.on", "flag.off", "naming.ok"}) words.set(key, lengthened(english.text(key)));
    const auto name = [&](const std::string& kind, const std::string& word) {
        words.set(kind + word, lengthened(english.title("", word)));
    };
    for (const Action& action : profile.actions) {
        name("action.", action.name);
        if (!action.description.empty()) words.set(action.description, lengthened(action.description));
    }
    for (const Context& context : profile.contexts) name("context.", context.name);
    for (const Preset& preset : profile.presets) name("preset.", preset.name);
    for (const DeclaredKind& kind : profile.devices) name("device.", kind.name);
    return words;
}

Desk::Desk(SettingsStore store, ImVec2 size, const std::string& toml) : Game(toml, std::move(store)) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = size;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
}

Desk::~Desk() {
    ImGui::DestroyContext();
}

Desk& Desk::open() {
    screen.emplace(controls, imgui::Theme{});
    return frames();
}

Desk& Desk::frames(int count) {
    for (; count > 0; --count) {
        at((to_seconds(input.now()) * 1000) + 10.001);
        ImGui::GetIO().DeltaTime = 0.01F;
        ImGui::NewFrame();
        texts.clear();
        if (draw_game) draw_game();
        if (screen && !screen->draw(&texts)) screen.reset();
        help.draw(&texts);
        ImGui::Render();
    }
    return *this;
}

Desk& Desk::hold(std::string_view control, float x, float y) {
    for (const auto& [name, key] : {std::pair{"key.enter", ImGuiKey_Enter},
                                    {"key.escape", ImGuiKey_Escape},
                                    {"key.down", ImGuiKey_DownArrow},
                                    {"key.space", ImGuiKey_Space}}) {
        if (control == name) ImGui::GetIO().AddKeyEvent(key, x != 0);
    }
    if (control == "mouse.left") ImGui::GetIO().AddMouseButtonEvent(0, x != 0);
    set(control, x, y);
    return frames(1);
}

Desk& Desk::hit(std::string_view names) {
    std::istringstream words{std::string{names}};
    for (std::string control; words >> control;) hold(control, 1).hold(control, 0).frames(2);
    return *this;
}

Desk& Desk::type(const char* text) {
    ImGui::GetIO().AddInputCharactersUTF8(text);
    return frames();
}

Desk& Desk::point_at(std::string_view text, Vec2 shift) {
    const auto found = std::ranges::find(texts, text, &imgui::detail::DrawnText::whole);
    if (found == texts.end()) {
        ADD_FAILURE() << "'" << text << "' is not among:\n" << page();
        return *this;
    }
    const Vec2 pixel =
        (found->rect.centre() + shift) * (ImGui::GetIO().DisplaySize.x / imgui::detail::Canvas::stage.width);
    ImGui::GetIO().AddMousePosEvent(pixel.x, pixel.y);
    return frames(2);
}

Desk& Desk::click(std::string_view text, Vec2 shift) {
    return point_at(text, shift).hit("mouse.left");
}

std::string Desk::page() const {
    std::string all;
    for (const auto& text : texts) all += text.whole + "\n";
    return all;
}

bool Desk::shows(std::string_view text) const {
    return std::ranges::count(texts, text, &imgui::detail::DrawnText::whole) != 0;
}

void tour(Desk& desk, const std::function<void(const std::string& name)>& look) {
    const auto say = [&](std::string_view key) { return desk.controls.dictionary().text(key); };
    const auto visit = [&](const std::string& name, std::string_view hits = {}) {
        desk.hit(hits);
        look(name);
    };
    desk.plug("pad1", {.name = "DualShock 4", .family = PadFamily::playstation});
    desk.frames().hold("key.w", 1);
    visit("help-keyboard", "key.f2");
    desk.hold("key.w", 0);
    visit("help-pad", "key.f2");
    desk.unplug("pad1").plug("pad2", {.name = "Xbox Wireless Controller", .family = PadFamily::xbox});
    desk.frames().hold("pad2.left_stick", 0.8F, 0.4F);
    visit("help-xbox");
    desk.input.connect(desk.input.now(), {.kind = desk.input.control("mat.stomp").kind});
    desk.hold("pad2.left_stick", 0).hit("key.f2").open();

    visit("keyboard");
    visit("capture", "key.enter");
    visit("conflict", "key.c");
    visit("replaced", "key.down key.enter");
    for (int row = 0; row < 16; ++row) desk.hit("key.down");
    visit("essential", "key.delete");
    desk.frames(1).wait(5000);

    visit("pad", "pad2.right_shoulder pad2.dpad.down");
    visit("pad-picker", "pad2.south");
    desk.hit("pad2.east").click(say("bindings.by_action"));
    visit("pad-actions");
    visit("declared", "pad2.right_shoulder");

    visit("tuning-move", "pad2.right_shoulder");
    desk.hit("pad2.dpad.down pad2.south").hold("pad2.right_stick", 0.6F, 0.3F).frames(40);
    visit("tuning-look");
    desk.hold("pad2.right_stick", 0)
        .hit("pad2.east pad2.dpad.down pad2.dpad.down pad2.dpad.down")
        .hold("pad2.right_trigger", 0.7F);
    visit("tuning-button");
    desk.hold("pad2.right_trigger", 0);

    visit("pad-setup", "pad2.right_shoulder");
    desk.click(say("calibration.start")).frames(160);
    for (int degrees = 0; degrees < 400; degrees += 8) {
        const float angle = static_cast<float>(degrees) / 57.3F;
        desk.hold("pad2.left_stick", 0.92F * std::cos(angle), 0.92F * std::sin(angle));
    }
    visit("calibration");
    desk.hold("pad2.left_stick", 0).hit("pad2.east pad2.right_shoulder").click(say("presets.copy"));
    visit("naming");
    visit("presets", "pad2.south");
    desk.click(say("presets.delete"));
    visit("delete");
    desk.hit("pad2.east").click(say("screen.reset_all"));
    visit("reset");
    visit("leave", "pad2.east pad2.east");
}

}  // namespace tiller::test
