#include "screen.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "dialogs.hpp"
#include "draw/glyphs.hpp"
#include "pages.hpp"

namespace tiller::ui::detail {
namespace {

constexpr Time notice_life = std::chrono::seconds{5};

// In lines of text.
constexpr Vec2 across_a_window{56, 32};  // A line is then 34 pixels at 1080p, which can be read from a sofa.
constexpr Vec2 smallest_stage{20, 19};
constexpr float widest_stage = 68;
constexpr float roomy_height = 28;  // From here on there is a title, and a line for help of its own.
constexpr float roomy_width = 50;   // From here on the hints stand beside the buttons.

constexpr float finger_line = 19.5F;  // In points. A row is then about 41, which a finger can hit.

/// The height of a line of text in window coordinates. It follows the window, so that a screen in a part of that has
/// less room and not smaller text.
float line_height(Vec2 window, Rect area, float display_scale, float text_scale) {
    const float longer = std::max({window.x, window.y, area.width, area.height});
    const float shorter = std::max(std::min(window.x, window.y), std::min(area.width, area.height));
    const float wanted =
        std::max(std::min(longer / across_a_window.x, shorter / across_a_window.y), finger_line * display_scale);
    return std::min(
        {wanted * std::clamp(text_scale, 0.5F, 2.0F), area.width / smallest_stage.x, area.height / smallest_stage.y});
}

}  // namespace

Screen::Screen(PlayerControls& controls, const Theme& theme, std::vector<Tab> tabs)
    : controls_(controls),
      mute_(controls.input(), controls.player()),
      theme_(theme),
      navigator_(controls),
      tabs_(std::move(tabs)),
      settings_(controls.settings()),
      last_draw_(controls.input().now()) {
    // Fingers have nothing to rebind.
    const auto in_use =
        std::ranges::find(tabs_, navigator_.by_finger() ? "tuning" : device_in_use(controls), &Tab::name);
    show_tab(in_use != tabs_.end() ? static_cast<std::size_t>(in_use - tabs_.begin()) : 0);
}

Screen::~Screen() {
    // `PlayerControls::cancel` leaves these alone, as it cannot tell them from the game's own.
    for (; !switched_.empty() && ending_ != ScreenEvent::applied; switched_.pop_back()) {
        const Device* device = controls_.input().device(switched_.back());
        if (device != nullptr && device->connected) controls_.input().enable(device->handle, !device->enabled);
    }
    controls_.cancel_capture();
}

void Screen::show_tab(std::size_t tab) {
    tab_ = tab;
    page_ = tabs_[tab].make(tabs_[tab].name);
    page_menu_.restart();
}

void Screen::draw_title(const Ui& ui, Rect area) const {
    const bool shared = controls_.input().player_count() > 1;
    const std::string title =
        ui.say(shared ? "screen.player_title" : "screen.title", {std::to_string(controls_.player().number())});
    ui.canvas.text(area.take_left(std::min(area.width, ui.canvas.width(title, 1.6F)), 1), title, {1.6F});
    const std::string preset = ui.say("presets.in_use", {preset_title(controls_, controls_.settings().preset)});
    if (area.width > 8 && std::ranges::count(tabs_, "presets", &Tab::name) != 0)
        ui.canvas.text(area.inset(0, 0.3F), preset, {0.9F, theme_.faint_text, Align::right});
}

std::optional<std::size_t> Screen::draw_each_tab(const Ui& ui, Rect area,
                                                 const std::vector<std::string>& titles) const {
    float spare = area.width;
    for (const std::string& title : titles) spare -= ui.canvas.width(title);
    std::optional<std::size_t> wanted;
    for (std::size_t i = 0; i < titles.size(); ++i) {
        const Rect rect =
            area.take_left(ui.canvas.width(titles[i]) + (spare / static_cast<float>(titles.size()))).inset(0.1F, 0);
        const Item item = ui.menu.item(rect);
        if (i == tab_ || item.focused)
            ui.canvas.box(rect, i == tab_ ? theme_.control : theme_.panel, 0.3F, Corners::top);
        if (item.focused) ui.canvas.frame(rect, theme_.accent, 0.3F, 0.1F);
        if (i == tab_) ui.canvas.box(Rect{rect}.take_bottom(0.15F), theme_.accent, 0);
        ui.canvas.text(rect, titles[i], {1, i == tab_ ? theme_.text : theme_.faint_text, Align::centre});
        ui.announce(item, titles[i]);
        if (item.chosen()) wanted = i;
    }
    return wanted;
}

void Screen::draw_tabs(Ui& ui, Rect area) {
    if (!navigator_.by_finger()) {
        draw_glyphs(ui.canvas, area.take_left(2, 0.3F).inset(0, 0.4F), navigator_.prompt(Verb::previous_tab));
        draw_glyphs(ui.canvas, area.take_right(2, 0.3F).inset(0, 0.4F), navigator_.prompt(Verb::next_tab),
                    Align::right);
    }
    std::vector<std::string> titles;
    float needed = 0;
    for (const Tab& tab : tabs_) {
        titles.push_back(controls_.dictionary().title(tab.key, tab.name));
        needed += ui.canvas.width(titles.back()) + 1.2F;
    }

    // Where they do not fit side by side, one shows at a time, with a dash for each. A finger needs no glyphs, but
    // they count all the same, or the items would change under it.
    std::optional<std::size_t> wanted;
    const bool side_by_side = needed <= area.width - (navigator_.by_finger() ? 4.6F : 0);
    if (side_by_side) {
        wanted = draw_each_tab(ui, area, titles);
    } else {
        area.take_bottom(0.25F);
        if (std::size_t index = tab_; ui.chooser(area, "", titles, index)) wanted = index;
        Rect dashes =
            Rect::around({area.centre().x, area.bottom() - 0.2F}, 0.9F * static_cast<float>(tabs_.size()), 0.14F);
        for (std::size_t i = 0; i < tabs_.size(); ++i)
            ui.canvas.box(dashes.take_left(0.9F).inset(0.12F, 0), i == tab_ ? theme_.accent : theme_.outline, 0);
    }
    // The focus stays up here for as long as left and right turn the pages.
    const bool turning_by_keys = wanted && !side_by_side && !ui.menu.pointer().released;
    if (ui.menu.take(Verb::next_tab)) wanted = (tab_ + 1) % tabs_.size();
    if (ui.menu.take(Verb::previous_tab)) wanted = (tab_ + tabs_.size() - 1) % tabs_.size();
    if (wanted) show_tab(*wanted);
    if (turning_by_keys) ui.menu.restart(false);
}

void Screen::apply(const Ui& ui) {
    // If saving fails, the screen stays and says why.
    ui.requests.refused = !controls_.apply().empty();
    if (!ui.requests.refused) ending_ = ScreenEvent::applied;
}

void Screen::draw_buttons(Ui& ui, Rect area) {
    const float width = (area.width - 0.6F) / 3;
    if (ui.button(area.take_right(width, 0.3F), ui.say("screen.apply"), changed()).chosen() ||
        ui.menu.take(Verb::apply))
        apply(ui);
    if (ui.button(area.take_right(width, 0.3F), ui.say("screen.cancel")).chosen()) ending_ = ScreenEvent::cancelled;
    if (ui.button(area, ui.say("screen.reset_all")).chosen()) {
        ask_first(ui, ui.say("screen.reset_all.question"), ui.say("screen.reset_all"),
                  [](Ui& then) { then.controls.reset_all(); });
    }
}

void Screen::draw_hints(const Ui& ui, Rect area) const {
    if (navigator_.by_finger()) return;
    std::vector<Hint> hints{{Verb::choose, "screen.select"}, {Verb::back, "screen.back"}};
    hints.insert(hints.end(), ui.requests.hints.begin(), ui.requests.hints.end());
    area = Rect::around(area.centre(), area.width, 1.35F);
    for (const Hint& hint : hints) {
        const Prompt prompt = navigator_.prompt(hint.verb);
        const std::string text = ui.say(hint.key);
        const float picture = glyphs_width(ui.canvas, prompt, area.height);
        const float words = ui.canvas.width(text, 0.85F);
        if (prompt.glyphs.empty() || picture + 0.3F + words > area.width) continue;
        draw_glyphs(ui.canvas, area.take_left(picture, 0.3F), prompt);
        ui.canvas.text(area.take_left(words, 0.9F), text, {0.85F, theme_.faint_text});
    }
}

bool Screen::draw_status(const Ui& ui, Rect area) const {
    std::string warning;
    if (controls_.input().now() < notice_until_) {
        warning = notice_;
    } else if (!controls_.problems().empty()) {
        warning = controls_.dictionary().text(controls_.problems().front());
    } else if (ui.requests.help.empty() && !controls_.report().empty()) {
        const Error& first = controls_.report().front();
        warning = first.reason.empty() ? ui.say("screen.unused") : controls_.dictionary().text(first);
    }
    const std::string& text = warning.empty() ? ui.requests.help : warning;
    ui.canvas.text(area, text, {0.9F, warning.empty() ? theme_.faint_text : theme_.warning});
    if (!text.empty()) ui.requests.focused += ". " + text;
    return !text.empty();
}

void Screen::ask_to_leave(const Ui& ui) {
    if (!changed()) {
        ending_ = ScreenEvent::cancelled;
        return;
    }
    ui.requests.dialog = question(ui.say("screen.leave.question"),
                                  {{ui.say("screen.apply"), [this](Ui& then) { apply(then); }},
                                   {ui.say("screen.leave.discard"), [this](Ui&) { ending_ = ScreenEvent::cancelled; }},
                                   {ui.say("screen.leave.stay")}});
}

void Screen::draw_frame(Ui& ui) {
    const bool high = ui.stage.height >= roomy_height;
    const bool wide = ui.stage.width >= (high ? roomy_width : 40);
    Rect area = Rect::around(ui.stage.centre(), std::min(ui.stage.width, widest_stage), ui.stage.height)
                    .inset(wide ? 1.5F : 0.5F, high ? 0.8F : 0.4F);
    ui.canvas.box(ui.stage, theme_.backdrop, 0);

    // The items of the frame come first, so that their numbers do not depend on the page.
    if (high) draw_title(ui, area.take_top(2.3F, 0.2F).inset(0.2F, 0));
    draw_tabs(ui, area.take_top(2.2F));
    Rect foot = area.take_bottom(2, wide && !high ? 0.35F : 0);
    draw_buttons(ui, wide ? foot.take_right(19.5F, 0.6F) : foot);
    const Rect hints = wide ? foot : area.take_bottom(high && !navigator_.by_finger() ? 1.9F : 0);
    const Rect status = wide && !high ? foot : area.take_bottom(wide || !high ? 2 : 2.9F).inset(0.2F, 0.1F);

    ui.canvas.box(area, theme_.panel, 0.4F);
    page_menu_.start_here();
    ui.own_rows = tabs_[tab_].own_rows;
    page_->draw(ui, wide && high ? area.inset(0.8F, 0.7F) : area.inset(0.4F, 0.35F));
    if (page_menu_.take(Verb::back)) ask_to_leave(ui);
    const bool said = draw_status(ui, status);
    if (hints.height > 0 && !(said && hints == status)) draw_hints(ui, hints.inset(0.2F, 0));
}

void Screen::draw_overlays(Ui& ui, const Command& command, const PointerFrame& pointer) {
    if (const Slot* slot = controls_.capturing()) {
        draw_capture(ui, *slot, capture_timeout, navigator_.by_finger());
        // A phone has no Escape.
        if (was_capturing_ && pointer.finger && pointer.released) controls_.cancel_capture();
    }
    if (const Conflict* waiting = controls_.conflict(); waiting != nullptr && !dialog_) {
        // It opens at once, so that the page does not flash between the capture and the question.
        ask_about(ui, *waiting, [](Ui& then, Resolution choice) { return then.controls.resolve(choice); });
        dialog_ = std::move(ui.requests.dialog);
        dialog_menu_ = {};
        ui.requests.chosen = true;
        if (!dialog_) controls_.cancel_capture();
    }
    if (dialog_) {
        dialog_menu_.begin(command, pointer, seconds_, true);
        Ui over{controls_, ui.canvas, dialog_menu_, ui.requests, ui.stage};
        if (!dialog_->draw(over)) {
            dialog_.reset();
            if (controls_.conflict() != nullptr) controls_.cancel_capture();
        }
        dialog_menu_.end();
        ui.requests.moved |= dialog_menu_.moved();
        ui.requests.chosen |= dialog_menu_.chosen();
    }
    // It shows in the capture's dialog, and stays in the status line if that runs out of time.
    const Error* refusal = controls_.refusal();
    const std::string why = refusal != nullptr ? controls_.dictionary().text(*refusal) : "";
    if (std::exchange(refusal_, why) != why && !why.empty()) ui.refuse(why);
}

std::optional<ScreenEvent> Screen::event_of(const Requests& requests, bool had_overlay) {
    const bool differs = requests.switched || controls_.settings() != settings_;
    if (differs) settings_ = controls_.settings();
    if (ending_) return ending_;
    if (differs && !requests.refused) notice_until_ = {};
    if (requests.refused) return ScreenEvent::refused;
    if (differs || requests.own_row_changed) return ScreenEvent::adjusted;
    if (requests.chosen || requests.dialog) return ScreenEvent::confirmed;
    if (had_overlay && !has_overlay()) return ScreenEvent::back;
    return requests.moved ? std::optional{ScreenEvent::moved} : std::nullopt;
}

void Screen::carry_out(Requests& requests) {
    if (requests.switched) switched_.push_back(*requests.switched);
    own_rows_changed_ |= requests.own_row_changed;
    if (!requests.notice.empty()) {
        notice_ = requests.notice;
        notice_until_ = controls_.input().now() + notice_life;
    }
    if (requests.dialog) {
        dialog_ = std::move(requests.dialog);
        dialog_menu_ = {};
    }
    if (!requests.focused.empty() && !requests.focused.starts_with(". ")) focused_text_ = requests.focused;
    navigator_.use_stick(!requests.needs_stick);
    navigator_.set_typing(dialog_ ? requests.text_field : std::nullopt);
    was_capturing_ = controls_.capturing() != nullptr;
    if (ending_) controls_.cancel();
}

std::optional<ScreenEvent> Screen::draw(DrawList& list, Rect area) {
    const Input& input = controls_.input();
    const float unit = line_height(input.window_size(), area, list.metrics().display_scale(), theme_.text_scale);
    if (!(unit >= 1)) return {};  // A minimised window, or one whose size is not known yet.
    Canvas canvas{list, theme_, {area.x, area.y}, unit};
    const Rect stage{0, 0, area.width / unit, area.height / unit};

    navigator_.set_alone(area.width * area.height > 0.6F * input.window_size().x * input.window_size().y);
    PointerFrame pointer = navigator_.take_pointer();
    pointer.at = canvas.from_window(pointer.at);
    if (!stage.contains(pointer.at) && (pointer.pressed || !pointer.down)) pointer = {};
    if (was_capturing_ && !pointer.finger) pointer = {};
    if (was_capturing_) navigator_.flush(!pointer.finger);
    const Command command = navigator_.take();
    seconds_ = static_cast<float>(to_seconds(input.now() - std::exchange(last_draw_, input.now())));

    const bool had_overlay = dialog_ || was_capturing_;
    const std::size_t tab_before = tab_;
    Requests requests;
    Ui ui{controls_, canvas, page_menu_, requests, stage};
    page_menu_.begin(command, pointer, seconds_, !has_overlay());
    canvas.push_clip(stage);
    draw_frame(ui);
    page_menu_.end();
    requests.moved = page_menu_.moved() || tab_ != tab_before;
    requests.chosen = page_menu_.chosen() && tab_ == tab_before;
    draw_overlays(ui, command, pointer);
    canvas.pop_clip();

    const std::optional<ScreenEvent> event = event_of(requests, had_overlay);
    carry_out(requests);
    return event;
}

}  // namespace tiller::ui::detail
