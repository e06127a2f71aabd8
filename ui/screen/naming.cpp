#include <algorithm>
#include <cmath>
#include <utility>

#include "dialogs.hpp"
#include "tiller/detail/utf8.hpp"

namespace tiller::ui::detail {
namespace {

constexpr std::size_t longest_name = 256;  // In bytes, as a settings file allows.

std::vector<std::string> split_characters(std::string_view text) {
    std::vector<std::string> characters;
    for (const char byte : text) {
        if (characters.empty() || !tiller::detail::continues_character(byte)) characters.emplace_back();
        characters.back() += byte;
    }
    return characters;
}

class Naming final : public Dialog {
public:
    Naming(std::string name, std::function<Errors(const std::string&)> accept)
        : name_(std::move(name)), accept_(std::move(accept)) {}

    bool draw(Ui& ui) override {
        const std::vector<std::string> letters =
            split_characters(ui.say(capitals_ ? "naming.capitals" : "naming.letters"));
        const std::size_t columns = ui.stage.width < 30 ? 8 : 13;
        const std::size_t rows = (letters.size() + columns - 1) / columns;
        Rect inside = draw_panel(ui, 34, 11.2F + (Ui::row_height * static_cast<float>(rows)));
        const std::string title = ui.say(refused_ ? "naming.taken" : "naming.title");
        ui.canvas.text(inside.take_top(2, 0.2F), title,
                       {1.1F, refused_ ? ui.theme().warning : no_color, Align::centre});
        const Rect field = inside.take_top(2.2F, 0.3F);

        // The first item has the focus, so that one press of confirm takes the name that is offered.
        Rect ending = inside.take_bottom(Ui::row_height, 0.5F);
        bool done = key(ui, ending.take_right(ending.width / 2), ui.say("naming.ok"), true);
        const bool cancelled = key(ui, ending, ui.say("screen.cancel"));
        draw_letters(ui, inside, letters, columns);
        if (!ui.menu.typed().empty()) write(ui.menu.typed());
        done |= ui.menu.take(Verb::apply);
        draw_field(ui, field);
        ui.requests.text_field = ui.canvas.snapped(field);
        ui.requests.focused = title + ": " + name_ + ". " + ui.requests.focused;
        if (cancelled || ui.menu.take(Verb::back)) return false;
        if (!done) return true;

        const std::size_t first = std::min(name_.size(), name_.find_first_not_of(' '));
        refused_ = !accept_(name_.substr(first, name_.find_last_not_of(' ') + 1 - first)).empty();
        ui.requests.refused = refused_;
        return refused_;
    }

private:
    bool key(const Ui& ui, Rect rect, std::string_view text, bool selected = false) {
        const Item item = ui.button(rect.inset(0.1F, 0.1F), text, selected);
        if (item.command.verb == Verb::clear) erase();
        return item.chosen();
    }

    void draw_letters(const Ui& ui, Rect area, const std::vector<std::string>& letters, std::size_t columns) {
        const float lines = 1 + std::ceil(static_cast<float>(letters.size()) / static_cast<float>(columns));
        const float height = area.height / lines;
        Rect tools = area.take_bottom(height);
        const float third = tools.width / 3;
        if (key(ui, tools.take_left(third), ui.say("key.shift"), capitals_)) capitals_ = !capitals_;
        if (key(ui, tools.take_left(third), ui.say("key.space"))) write(" ");
        if (key(ui, tools, ui.say("key.backspace"))) erase();

        Rect row;
        for (std::size_t i = 0; i < letters.size(); ++i) {
            if (i % columns == 0) row = area.take_top(height);
            if (key(ui, row.take_left(area.width / static_cast<float>(columns)), letters[i])) write(letters[i]);
        }
    }

    void write(const std::string& text) {
        if (std::exchange(selected_, false)) name_.clear();
        if (name_.size() + text.size() <= longest_name) name_ += text;
        refused_ = false;
    }

    void erase() {
        if (!name_.empty()) name_.resize(name_.size() - split_characters(name_).back().size());
        selected_ = false;
        refused_ = false;
    }

    void draw_field(const Ui& ui, Rect rect) const {
        constexpr float size = 1.1F;
        const Theme& theme = ui.theme();
        ui.canvas.box(rect, theme.backdrop);
        ui.canvas.frame(rect, theme.outline);

        // The end of a long name stays in view.
        const Rect room = rect.inset(0.6F, (rect.height - size) / 2);
        const float width = ui.canvas.width(name_, size);
        const Rect line{std::min(room.x, room.right() - width), room.y, width, size};
        ui.canvas.push_clip(rect.inset(0.3F, 0));
        if (selected_) ui.canvas.box(line.inset(-0.1F, -0.1F), with_opacity(theme.accent, 0.4F), 0.1F);
        ui.canvas.text(line, name_, {size});
        if (!selected_) ui.canvas.box({line.right() + 0.05F, line.y - 0.1F, 0.1F, size + 0.2F}, theme.accent, 0);
        ui.canvas.pop_clip();
    }

    std::string name_;
    std::function<Errors(const std::string&)> accept_;
    bool selected_ = true;  // The name that was offered, so that the first letter replaces it.
    bool capitals_ = false;
    bool refused_ = false;
};

}  // namespace

std::unique_ptr<Dialog> naming(std::string name, std::function<Errors(const std::string&)> accept) {
    return std::make_unique<Naming>(std::move(name), std::move(accept));
}

}  // namespace tiller::ui::detail
