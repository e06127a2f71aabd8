#include "tiller/ui/controls_screen.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "pages.hpp"
#include "screen.hpp"

namespace tiller::ui {
namespace detail {
namespace {

std::vector<Tab> built_in_tabs(const ControlCatalog& catalog) {
    std::vector<Tab> tabs{{"keyboard", "device.keyboard", actions_page},
                          {"pad", "device.pad", [](const std::string&) { return pad_page(); }},
                          {"joy", "device.joy", actions_page}};
    for (auto kind = static_cast<std::size_t>(DeviceKind::touch) + 1; kind < catalog.kind_count(); ++kind) {
        const std::string name{catalog.name(static_cast<DeviceKind>(kind))};
        tabs.push_back({name, "device." + name, actions_page});
    }
    tabs.push_back({"tuning", "screen.tuning", [](const std::string&) { return tuning_page(); }});
    tabs.push_back({"devices", "screen.pad_setup", [](const std::string&) { return devices_page(); }});
    tabs.push_back({"presets", "screen.presets", [](const std::string&) { return presets_page(); }});
    return tabs;
}

/// A page of a kind of device that the game has no use for would be empty.
bool is_worth_showing(const PlayerControls& controls, const Tab& tab) {
    if (!tab.own_rows.empty()) return true;
    if (tab.name == "devices") return !controls.slots("pad").empty() || !controls.slots("joy").empty();
    if (!tab.key.starts_with("device.")) return true;
    const std::vector<Slot> rows = controls.slots(tab.name);
    const auto is_bound = [&](const Slot& slot) { return !controls.bound(slot).empty() || controls.customised(slot); };
    const auto is_one = [&](const Device& one) { return controls.input().catalog().name(one.kind) == tab.name; };
    return !rows.empty() &&
           (std::ranges::any_of(rows, is_bound) || std::ranges::any_of(controls.input().devices(), is_one));
}

}  // namespace
}  // namespace detail

struct ControlsScreen::State {
    PlayerControls& controls;
    Theme theme;
    std::vector<detail::Tab> tabs = detail::built_in_tabs(controls.input().catalog());
    std::unique_ptr<detail::Screen> screen{};  // While it is open.
    std::optional<ScreenEvent> event{};
    bool closed_by_game = false;  // Since the last draw.
    bool drawing = false;
    std::string silence{};
};

ControlsScreen::ControlsScreen(PlayerControls& controls, const Theme& theme) : state_(new State{controls, theme}) {}

ControlsScreen::~ControlsScreen() = default;

void ControlsScreen::remove_page(std::string_view page) {
    if (std::erase_if(state_->tabs, [&](const detail::Tab& tab) { return tab.name == page; }) != 0) return;
    std::string names;
    for (const detail::Tab& tab : state_->tabs) detail::add_to_list(names, tab.name);
    tiller::detail::fail("the controls screen has no page '" + std::string{page} + "'; it has " + names);
}

void ControlsScreen::add_rows(std::string_view page, std::function<void(Rows&)> rows) {
    std::vector<detail::Tab>& tabs = state_->tabs;
    auto tab = std::ranges::find(tabs, page, &detail::Tab::name);
    if (tab == tabs.end()) {
        tab = tabs.insert(tab, {std::string{page}, "page." + std::string{page},
                                [](const std::string&) { return detail::own_page(); }});
    }
    if (rows) tab->own_rows.push_back(std::move(rows));
}

void ControlsScreen::open() {
    if (is_open()) return;
    std::vector<detail::Tab> tabs = state_->tabs;
    std::erase_if(tabs, [&](const detail::Tab& tab) { return !detail::is_worth_showing(state_->controls, tab); });
    if (tabs.empty()) tiller::detail::fail("the controls screen has no page left: keep one, or call add_rows");
    state_->screen = std::make_unique<detail::Screen>(state_->controls, state_->theme, std::move(tabs));
}

void ControlsScreen::close() {
    if (!is_open()) return;
    state_->closed_by_game = true;
    if (state_->drawing) return;  // One of the game's rows asks: `draw` closes it once the page is done.
    state_->controls.cancel();
    state_->screen.reset();
}

bool ControlsScreen::is_open() const {
    return state_->screen != nullptr;
}

void ControlsScreen::draw(DrawList& list, std::optional<Rect> area) {
    State& state = *state_;
    const Vec2 window = state.controls.input().window_size();
    const bool closed_before = std::exchange(state.closed_by_game, false);
    state.drawing = true;
    state.event = is_open() ? state.screen->draw(list, area.value_or(Rect{0, 0, window.x, window.y})) : std::nullopt;
    state.drawing = false;
    if (state.event == ScreenEvent::applied || state.event == ScreenEvent::cancelled) state.screen.reset();
    if (state.closed_by_game) close();
    if (std::exchange(state.closed_by_game, false) || closed_before) state.event = ScreenEvent::cancelled;
}

std::optional<ScreenEvent> ControlsScreen::event() const {
    return state_->event;
}

const std::string& ControlsScreen::focused_text() const {
    return is_open() ? state_->screen->focused_text() : state_->silence;
}

}  // namespace tiller::ui
