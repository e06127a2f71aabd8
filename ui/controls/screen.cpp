#include "screen.hpp"

#include <algorithm>

#include "dialogs.hpp"
#include "glyphs.hpp"
#include "pages.hpp"
#include "tiller/imgui/controls_screen.hpp"

namespace tiller::imgui {
namespace detail {
namespace {

constexpr Time notice_life = std::chrono::seconds{5};
constexpr int quiet_frames = 2;  // ImGui may hear of a click a frame after Tiller does.

/// Whether a kind of device is worth a tab: the game has bindings for it, or the player has one.
bool is_offered(const PlayerControls& controls, const std::string& device) {
    const auto is_bound = [&](const Slot& slot) { return !controls.bound(slot).empty() || controls.customised(slot); };
    const auto is_one = [&](const Device& one) { return controls.input().catalog().name(one.kind) == device; };
    return std::ranges::any_of(controls.slots(device), is_bound) ||
           std::ranges::any_of(controls.input().devices(), is_one);
}

void begin_fullscreen() {
    const ImGuiViewport& viewport = *ImGui::GetMainViewport();
    ImGui::SetNextWindowFocus();
    ImGui::SetNextWindowPos(viewport.Pos);
    ImGui::SetNextWindowSize(viewport.Size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("##tiller controls", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(2);
}

}  // namespace

Screen::Screen(PlayerControls& controls, const Theme& theme)
    : controls_(controls), theme_(theme), navigator_(controls), deaf_frames_(quiet_frames) {
    std::vector<std::string> devices{"keyboard", "pad", "joy"};
    const ControlCatalog& catalog = controls.input().catalog();
    for (auto kind = static_cast<std::size_t>(DeviceKind::touch) + 1; kind < catalog.kind_count(); ++kind) {
        devices.emplace_back(catalog.name(static_cast<DeviceKind>(kind)));
    }
    for (const std::string& device : devices) {
        if (device != "keyboard" && !is_offered(controls, device)) continue;
        if (device == device_in_use(controls)) tab_ = tabs_.size();
        tabs_.push_back({"device." + device, device,
                         [](const std::string& name) { return name == "pad" ? pad_page() : actions_page(name); }});
    }
    tabs_.push_back({"screen.tuning", "", [](const std::string&) { return tuning_page(); }});
    if (is_offered(controls, "pad"))
        tabs_.push_back({"screen.pad_setup", "", [](const std::string&) { return pad_setup_page(); }});
    tabs_.push_back({"screen.presets", "", [](const std::string&) { return presets_page(); }});
    show_tab(tab_);
    controls.input().mute(true);
}

Screen::~Screen() {
    controls_.cancel_capture();
    controls_.input().mute(false);
}

void Screen::show_tab(std::size_t tab) {
    tab_ = tab;
    page_ = tabs_[tab].make(tabs_[tab].name);
    page_menu_.restart();
}

Mouse Screen::read_mouse(const Canvas& canvas) {
    // The click that was just captured, or that opened the screen, must not also choose what lies under the pointer.
    const ImGuiIO& io = ImGui::GetIO();
    if (deaf_frames_ > 0) {
        deaf_frames_ = io.MouseDown[0] || io.MouseDown[1] || io.MouseWheel != 0 ? quiet_frames : deaf_frames_ - 1;
        return {};
    }
    if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) return {};
    return {.at = canvas.from_pixels(io.MousePos),
            .wheel = io.MouseWheel,
            .moved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0,
            .down = io.MouseDown[0],
            .pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left),
            .released = ImGui::IsMouseReleased(ImGuiMouseButton_Left),
            .right_clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Right)};
}

Command Screen::read_command() {
    if (was_capturing_) {
        navigator_.flush();
        deaf_frames_ = quiet_frames;
    }
    navigator_.set_typing(dialog_ && dialog_->takes_text());
    return navigator_.take();
}

void Screen::draw_header(Ui& ui, Rect area) {
    Rect title = area.take_top(2.6F, 0.3F);
    const std::string preset = ui.say("presets.in_use", {preset_title(controls_, controls_.settings().preset)});
    ui.canvas.text(title.take_right(28, 1).inset(0, 0.7F), preset, {0.9F, theme_.faint_text, Align::right});
    const bool shared = controls_.input().player_count() > 1;
    ui.canvas.text(
        title, ui.say(shared ? "screen.player_title" : "screen.title", {std::to_string(controls_.player().number())}),
        {1.7F});

    draw_glyphs(ui.canvas, area.take_left(2, 0.4F).inset(0, 0.35F), navigator_.prompt(Verb::previous_tab));
    draw_glyphs(ui.canvas, area.take_right(2, 0.4F).inset(0, 0.35F), navigator_.prompt(Verb::next_tab), Align::right);
    const float width = area.width / static_cast<float>(tabs_.size());
    std::optional<std::size_t> wanted;
    for (std::size_t i = 0; i < tabs_.size(); ++i) {
        const Rect rect = area.take_left(width).inset(0.15F, 0);
        const Item item = ui.menu.item(rect);
        if (i == tab_ || item.focused)
            ui.canvas.box(rect, i == tab_ ? theme_.control : theme_.panel, 0.3F, ImDrawFlags_RoundCornersTop);
        if (item.focused) ui.canvas.frame(rect, theme_.accent, 0.3F, 0.1F);
        if (i == tab_) ui.canvas.box(Rect{rect}.take_bottom(0.15F), theme_.accent, 0);
        ui.canvas.text(rect.inset(0.3F, 0.1F), controls_.dictionary().title(tabs_[i].key, tabs_[i].name),
                       {1, i == tab_ ? 0 : theme_.faint_text, Align::centre});
        if (item.chosen()) wanted = i;
    }
    if (ui.menu.take(Verb::next_tab)) wanted = (tab_ + 1) % tabs_.size();
    if (ui.menu.take(Verb::previous_tab)) wanted = (tab_ + tabs_.size() - 1) % tabs_.size();
    if (wanted) show_tab(*wanted);
}

void Screen::apply() {
    // If saving fails, the screen stays and says why.
    leaving_ = controls_.apply().empty();
}

void Screen::draw_buttons(Ui& ui, Rect& area) {
    if (ui.button(area.take_right(7, 0.4F), ui.say("screen.apply"), controls_.changed()).chosen() ||
        ui.menu.take(Verb::apply))
        apply();
    if (ui.button(area.take_right(7, 0.4F), ui.say("screen.cancel")).chosen()) leaving_ = true;
    if (ui.button(area.take_right(7, 1), ui.say("screen.reset_all")).chosen()) {
        ask_first(ui, ui.say("screen.reset_all.question"), ui.say("screen.reset_all"),
                  [](Ui& then) { then.controls.reset_all(); });
    }
}

void Screen::draw_hints(const Ui& ui, Rect area) const {
    std::vector<Hint> hints{{Verb::choose, "screen.select"}, {Verb::back, "screen.back"}};
    hints.insert(hints.end(), ui.requests.hints.begin(), ui.requests.hints.end());
    const float share = area.width / 4;
    for (const Hint& hint : hints) {
        const float picture =
            draw_glyphs(ui.canvas, Rect{area}.take_left(share / 2).inset(0, 0.3F), navigator_.prompt(hint.verb)).width;
        const std::string text = ui.say(hint.key);
        area.take_left(picture, 0.4F);
        ui.canvas.text(area.take_left(std::min(ui.canvas.width(text, 0.85F), share - picture - 0.9F), 1.2F), text,
                       {0.85F, theme_.faint_text});
    }
}

void Screen::draw_status(const Ui& ui, Rect area) const {
    const auto warn = [&](const std::string& text) { ui.canvas.text(area, text, {0.9F, theme_.warning}); };
    if (controls_.input().now() < notice_until_) {
        warn(notice_);
    } else if (!controls_.problems().empty()) {
        warn(ui.say("screen.problem", {to_string(controls_.problems().front())}));
    } else if (!ui.requests.help.empty()) {
        ui.canvas.text(area, ui.requests.help, {0.9F, theme_.faint_text});
    } else if (!controls_.report().empty()) {
        warn(ui.say("screen.unused"));
    }
}

void Screen::ask_to_leave(const Ui& ui) {
    leaving_ = !controls_.changed();
    if (leaving_) return;
    ui.requests.dialog =
        question(ui.say("screen.leave.question"), {{ui.say("screen.apply"), [this](Ui&) { apply(); }},
                                                   {ui.say("screen.leave.discard"), [this](Ui&) { leaving_ = true; }},
                                                   {ui.say("screen.leave.stay")}});
}

void Screen::draw_overlays(Ui& ui, Command command, const Mouse& mouse) {
    if (const Slot* slot = controls_.capturing()) draw_capture(ui, *slot, capture_timeout);
    if (dialog_) {
        dialog_menu_.begin(command, mouse, true);
        Ui over{controls_, ui.canvas, dialog_menu_, ui.requests};
        if (!dialog_->draw(over)) dialog_.reset();
        dialog_menu_.end();
    }
    if (const Conflict* waiting = controls_.conflict()) {
        ask_about(ui, *waiting, waiting->slot);
        controls_.cancel_capture();
    }
}

bool Screen::draw(std::vector<DrawnText>* log) {
    const Command command = read_command();
    begin_fullscreen();
    Canvas canvas =
        Canvas::on_stage(*ImGui::GetWindowDrawList(), theme_, ImGui::GetWindowPos(), ImGui::GetWindowSize(), log);
    const Mouse mouse = read_mouse(canvas);
    Requests requests;
    Ui ui{controls_, canvas, page_menu_, requests};

    // The items of the frame come first, so that their numbers do not depend on the page.
    canvas.veil(theme_.backdrop);
    page_menu_.begin(command, mouse, !dialog_ && controls_.capturing() == nullptr);
    Rect area = Canvas::stage.inset(2, 1);
    draw_header(ui, area.take_top(5));
    Rect foot = area.take_bottom(2);
    const Rect status = area.take_bottom(2.2F).inset(0.2F, 0.1F);
    draw_buttons(ui, foot);
    canvas.box(area, theme_.panel, 0.4F);
    page_menu_.start_here();
    page_->draw(ui, area.inset(0.9F, 0.8F));
    if (page_menu_.take(Verb::back)) ask_to_leave(ui);
    page_menu_.end();
    draw_hints(ui, foot);
    draw_status(ui, status);
    draw_overlays(ui, command, mouse);
    ImGui::End();

    navigator_.use_stick(!requests.needs_stick);
    if (!requests.notice.empty()) {
        notice_ = requests.notice;
        notice_until_ = controls_.input().now() + notice_life;
    }
    if (requests.dialog) {
        dialog_ = std::move(requests.dialog);
        dialog_menu_ = {};
    }
    was_capturing_ = controls_.capturing() != nullptr;
    if (leaving_) controls_.cancel();
    return !leaving_;
}

}  // namespace detail

ControlsScreen::ControlsScreen(PlayerControls& controls, const Theme& theme) : controls_(controls), theme_(theme) {}

ControlsScreen::~ControlsScreen() = default;

void ControlsScreen::open() {
    if (!screen_) screen_ = std::make_unique<detail::Screen>(controls_, theme_);
}

void ControlsScreen::close() {
    if (screen_) controls_.cancel();
    screen_.reset();
}

bool ControlsScreen::is_open() const {
    return screen_ != nullptr;
}

void ControlsScreen::draw() {
    if (screen_ && !screen_->draw()) screen_.reset();
}

}  // namespace tiller::imgui
