#include "ui/desk.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "tiller/detail/utf8.hpp"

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
    for (const DeclaredKind& kind : profile.devices) {
        name("device.", kind.name);
        for (const auto& control : kind.controls) name(kind.name + ".", control.name);
    }
    return words;
}

float FixedFont::text_width(std::string_view text, float size) const {
    const auto characters = std::ranges::count_if(text, [](char byte) { return !detail::continues_character(byte); });
    return 0.43F * size * static_cast<float>(characters);
}

float FixedFont::image_aspect(std::string_view id) const {
    return std::ranges::count(pictures, id) != 0 ? 2 : 0;
}

std::vector<Readable> readable_in(const ui::DrawList& list) {
    std::vector<Readable> texts;
    std::optional<ui::Rect> clip;
    const auto in_clip = [&](Vec2 point) { return !clip || clip->contains(point); };
    bool last_shown = false;
    for (const ui::DrawCommand& command : list.commands()) {
        if (const auto* next = std::get_if<ui::Clip>(&command)) clip = next->rect;
        if (const auto* fill = std::get_if<ui::Fill>(&command); fill != nullptr && fill->color.a > 128) {
            const auto [left, right] = std::ranges::minmax(fill->points, {}, &Vec2::x);
            const auto [top, bottom] = std::ranges::minmax(fill->points, {}, &Vec2::y);
            const ui::Rect bounds{left.x, top.y, right.x - left.x, bottom.y - top.y};
            std::erase_if(texts, [&](const Readable& text) {
                return bounds.contains(text.rect.centre()) && in_clip(text.rect.centre());
            });
        }
        const auto* text = std::get_if<ui::Text>(&command);
        if (text == nullptr) continue;
        const ui::Rect line = text->rect;
        if (!text->continues) {
            last_shown = in_clip({line.centre().x, line.y}) && in_clip({line.centre().x, line.bottom() - 1});
            if (last_shown) texts.push_back({std::string{text->text}, line, line.height});
        } else if (last_shown) {
            ui::Rect& rect = texts.back().rect;
            const float left = std::min(rect.x, line.x);
            rect = {left, rect.y, std::max(rect.right(), line.right()) - left, line.bottom() - rect.y};
            texts.back().whole.append(" ").append(text->text);
        }
    }
    return texts;
}

Desk::Desk(SettingsStore store, Vec2 size, const std::string& toml) : Game(toml, std::move(store)) {
    change(Resize{size});
}

Desk& Desk::open() {
    screen.open();
    return frames();
}

Desk& Desk::frames(int count) {
    for (; count > 0; --count) {
        wait();
        list.clear();
        if (draw_game) draw_game();
        screen.draw(list, area);
        help.draw(list);
        if (const auto event = screen.event()) events.push_back(*event);
    }
    texts = readable_in(list);
    return *this;
}

Desk& Desk::hold(std::string_view control, float x, float y) {
    set(control, x, y);
    return frames(1);
}

Desk& Desk::hit(std::string_view names) {
    std::istringstream words{std::string{names}};
    for (std::string control; words >> control;) hold(control, 1).hold(control, 0);
    return *this;
}

Desk& Desk::type(std::u32string_view text) {
    for (const char32_t character : text) input.push_text(character);
    return frames();
}

Vec2 Desk::place_of(std::string_view text, Vec2 shift) const {
    const auto found = std::ranges::find(texts, text, &Readable::whole);
    if (found != texts.end()) return found->rect.centre() + (shift * found->size);
    ADD_FAILURE() << "'" << text << "' is not among:\n" << page();
    return {};
}

Desk& Desk::point_at(std::string_view text, Vec2 shift) {
    const Vec2 place = place_of(text, shift);
    return hold("mouse.position", place.x, place.y).frames(1);
}

Desk& Desk::touch(TouchPhase phase, Vec2 position) {
    change(Touch{1, phase, position});
    return frames(1);
}

Desk& Desk::tap_on(std::string_view text, Vec2 shift) {
    const Vec2 place = place_of(text, shift);
    return touch(TouchPhase::down, place).touch(TouchPhase::up, place).frames(2);
}

bool Desk::draws(Color color) const {
    return std::ranges::any_of(list.commands(), [&](const ui::DrawCommand& command) {
        const auto* fill = std::get_if<ui::Fill>(&command);
        const auto* text = std::get_if<ui::Text>(&command);
        return (fill != nullptr && fill->color == color) || (text != nullptr && text->color == color);
    });
}

Desk& Desk::click(std::string_view text, Vec2 shift) {
    return point_at(text, shift).hit("mouse.left").frames(1);
}

std::string Desk::page() const {
    std::string all;
    for (const auto& text : texts) all += text.whole + "\n";
    return all;
}

bool Desk::shows(std::string_view text) const {
    return std::ranges::count(texts, text, &Readable::whole) != 0;
}

std::string toured_game() {
    return shooter + "[bindings.stage]\nping = \"mat.stomp\"\n";
}

void tour(Desk& desk, const std::function<void(const std::string& name)>& look) {
    const auto say = [&](std::string_view key) { return desk.controls.dictionary().text(key); };
    const auto visit = [&](const std::string& name, std::string_view hits = {}) {
        desk.hit(hits).frames(1);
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
    desk.hold("pad2.left_stick", 0).hit("key.f2").hit("key.pause").open();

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

    // Where the list of actions has no room, a dialog takes its place.
    const bool narrow = desk.input.window_size().x < 1000;
    visit("tuning-move", "pad2.right_shoulder");
    desk.hit(narrow ? "pad2.south pad2.dpad.down pad2.south" : "pad2.dpad.down pad2.south");
    desk.hold("pad2.right_stick", 0.6F, 0.3F).frames(10);
    visit("tuning-look");
    desk.hold("pad2.right_stick", 0).hit(narrow ? "pad2.south" : "pad2.east");
    desk.hit("pad2.dpad.down pad2.dpad.down pad2.dpad.down").hold("pad2.right_trigger", 0.7F);
    visit("tuning-button", "pad2.south");
    desk.hold("pad2.right_trigger", 0);

    visit("devices", "pad2.right_shoulder");
    desk.click(say("calibration.start"));
    for (int frame = 0; frame < 16; ++frame) desk.frames(1).wait(90);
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
