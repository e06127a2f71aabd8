#include <algorithm>
#include <array>
#include <utility>

#include "dialogs.hpp"
#include "tiller/detail/utf8.hpp"

namespace tiller::imgui::detail {
namespace {

constexpr std::size_t longest_name = 256;  // In bytes, as a settings file allows.
constexpr std::size_t letters_in_a_row = 13;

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
        const std::size_t rows = (letters.size() + letters_in_a_row - 1) / letters_in_a_row;
        Rect inside = draw_panel(ui, 34, 13.4F + (Ui::row_height * static_cast<float>(rows)));
        ui.canvas.text(inside.take_top(1.8F, 0.5F), ui.say("naming.title"), {1.15F, 0, Align::centre});
        const Rect field = inside.take_top(2.2F);
        const Rect complaint = inside.take_top(1.5F);
        if (refused_) ui.canvas.text(complaint, ui.say("naming.taken"), {0.85F, ui.theme().warning, Align::centre});

        // The first item has the focus, so that one press of confirm takes the name that is offered.
        Rect ending = inside.take_bottom(Ui::row_height, 0.5F);
        bool done =
            ui.button(ending.take_right(ending.width / 2).inset(0.1F, 0.1F), ui.say("naming.ok"), true).chosen();
        const bool cancelled = ui.button(ending.inset(0.1F, 0.1F), ui.say("screen.cancel")).chosen();
        draw_letters(ui, inside, letters);
        done |= draw_field(ui, field);
        if (cancelled || ui.menu.take(Verb::back)) return false;
        if (!done) return true;

        const std::size_t first = std::min(name_.size(), name_.find_first_not_of(' '));
        refused_ = !accept_(name_.substr(first, name_.find_last_not_of(' ') + 1 - first)).empty();
        ++revision_;
        return refused_;
    }

    [[nodiscard]] bool takes_text() const override { return true; }

private:
    void draw_letters(const Ui& ui, Rect area, const std::vector<std::string>& letters) {
        Rect tools = area.take_bottom(Ui::row_height);
        const float third = tools.width / 3;
        const auto key = [&](Rect rect, std::string_view text, bool selected = false) {
            const Item item = ui.button(rect.inset(0.1F, 0.1F), text, selected);
            if (item.command.verb == Verb::clear) erase();
            return item.chosen();
        };
        if (key(tools.take_left(third), ui.say("key.shift"), capitals_)) capitals_ = !capitals_;
        if (key(tools.take_left(third), ui.say("key.space"))) write(" ");
        if (key(tools, ui.say("key.backspace"))) erase();

        Rect row;
        for (std::size_t i = 0; i < letters.size(); ++i) {
            if (i % letters_in_a_row == 0) row = area.take_top(Ui::row_height);
            if (key(row.take_left(area.width / letters_in_a_row), letters[i])) write(letters[i]);
        }
    }

    void write(const std::string& text) {
        if (revision_ == 0) name_.clear();  // The name that was offered is selected.
        if (name_.size() + text.size() <= longest_name) name_ += text;
        ++revision_;
    }

    void erase() {
        if (!name_.empty()) name_.resize(name_.size() - split_characters(name_).back().size());
        ++revision_;
    }

    /// ImGui's own field, for the clipboard and for input methods. Gives true on Enter.
    bool draw_field(const Ui& ui, Rect rect) {
        const Theme& theme = ui.theme();
        const Rect line = rect.inset(0.6F, (rect.height - 1.1F) / 2);
        ui.canvas.box(rect, theme.backdrop);
        ui.canvas.frame(rect, theme.outline);

        const ImGuiStyle& style = ImGui::GetStyle();
        ImGui::PushFont(nullptr, ui.canvas.font_pixels(line.height) / (style.FontScaleMain * style.FontScaleDpi));
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
        ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
        ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
        ImGui::PushStyleColor(ImGuiCol_NavCursor, 0U);
        ImGui::PushStyleColor(ImGuiCol_Text, theme.text);
        ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, with_opacity(theme.accent, 0.4F));
        ImGui::SetCursorScreenPos(ui.canvas.to_pixels({line.x, line.y}));
        ImGui::SetNextItemWidth(ui.canvas.font_pixels(line.width));

        // An active field keeps a copy of its text, so a letter from the screen needs a new field.
        ImGui::PushID(revision_);
        if (!ImGui::IsAnyItemActive() || shown_revision_ != revision_) ImGui::SetKeyboardFocusHere();
        place_cursor_ |= shown_revision_ != revision_ && revision_ > 0;
        shown_revision_ = revision_;
        std::array<char, longest_name + 1> buffer{};
        name_.copy(buffer.data(), buffer.size() - 1);
        if (ImGui::InputText("##name", buffer.data(), buffer.size(), ImGuiInputTextFlags_CallbackAlways, place_cursor,
                             this)) {
            name_ = buffer.data();
            refused_ = false;
        }
        ImGui::PopID();
        ImGui::PopStyleColor(4);
        ImGui::PopStyleVar(2);
        ImGui::PopFont();
        return ui.menu.take(Verb::apply);
    }

    static int place_cursor(ImGuiInputTextCallbackData* data) {
        if (std::exchange(static_cast<Naming*>(data->UserData)->place_cursor_, false)) {
            data->CursorPos = data->SelectionStart = data->SelectionEnd = data->BufTextLen;
        }
        return 0;
    }

    std::string name_;
    std::function<Errors(const std::string&)> accept_;
    int revision_ = 0;
    int shown_revision_ = -1;
    bool place_cursor_ = false;
    bool capitals_ = false;
    bool refused_ = false;
};

}  // namespace

std::unique_ptr<Dialog> naming(std::string name, std::function<Errors(const std::string&)> accept) {
    return std::make_unique<Naming>(std::move(name), std::move(accept));
}

}  // namespace tiller::imgui::detail
