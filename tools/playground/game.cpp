#include "game.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <utility>

namespace playground {

using tiller::DeviceHandle;
using tiller::DeviceKind;

Game::Game(const tiller::Profile& profile, val store) : input_(profile), store_(std::move(store)) {
    input_.allow_background(true);  // So that a pad can try out a dead zone while it is being typed.
    for (int number = 1; number <= profile.players; ++number)
        seats_.emplace_back(input_, tiller::Player{number}, store_);
    input_.add_observer(*this);
    show_player(1);
}

Game::~Game() {
    input_.remove_observer(*this);
}

val Game::describe() {
    stale_ = false;
    for (ActionView& action : seat().actions) action.find_sources();
    const tiller::Profile& profile = input_.profile(player_);
    const tiller::PlayerControls& controls = seat().controls;
    const auto describe_touch = [](const tiller::TouchControl& control) {
        return object({{"name", val{control.name}},
                       {"stick", val{control.type != tiller::TouchControlType::button}},
                       {"at", point(control.at)},
                       {"radius", val{control.radius}}});
    };
    const auto is_bound_on = [&](const std::string& action, const char* device) {
        return std::ranges::any_of(profile.contexts, [&](const tiller::Context& context) {
            return !controls.uses(context.name, action, device).empty();
        });
    };
    bool takes_touch = false;
    bool takes_keys = false;
    for (const tiller::Action& action : profile.actions) {
        takes_touch = takes_touch || is_bound_on(action.name, "touch");
        takes_keys = takes_keys || is_bound_on(action.name, "keyboard");
    }
    return object({{"actions", list(seat().actions, [](const ActionView& action) { return action.describe(); })},
                   {"actionCount", val{profile.actions.size()}},
                   {"contexts", list(profile.contexts, [](const auto& context) { return val{context.name}; })},
                   {"touch", list(profile.touch, describe_touch)},
                   {"takesTouch", val{takes_touch}},
                   {"takesKeys", val{takes_keys}},
                   {"players", val{profile.players}},
                   {"player", val{player_.number()}},
                   {"presets", val::array(controls.presets())}});
}

val Game::frame() {
    const tiller::Step& everyone = platform_.frame();
    drawing_.clear();
    for (Seat& each : seats_) {
        for (ActionView& action : each.actions) action.count(everyone.player(each.controls.player()));
    }
    // Only now has the adapter told of the focus that the press on the stage brought.
    for (const tiller::Touch& touch : std::exchange(made_up_touches_, {})) input_.push(input_.now(), touch);

    const tiller::PlayerControls& controls = seat().controls;
    if (!seat().screen.is_open()) {
        if (help_->page() == tiller::ui::HelpPage::off) seat().draw_prompts(drawing_);
        help_->draw(drawing_);
    }
    seat().screen.draw(drawing_);

    const tiller::Step& step = everyone.player(player_);
    const auto read_contact = [](const tiller::Contact& contact) {
        return object({{"position", point(contact.position)},
                       {"origin", point(contact.origin)},
                       {"control", val{contact.control}}});
    };
    val touch_active = val::array();
    for (std::size_t index = 0; index < input_.profile().touch.size(); ++index) {
        touch_active.set(index, input_.touch_control_active(index));
    }
    const auto message = [](const tiller::Error& error) { return val{error.message}; };
    return object(
        {{"stale", val{stale_}},
         {"seconds", val{step.seconds()}},
         {"focused", val{input_.focused()}},
         {"locked", val{input_.pointer_locked()}},
         {"actions", list(seat().actions, [&](const ActionView& action) { return action.read(step); })},
         {"stack", val::array(stack(player_))},
         {"contacts", list(input_.contacts(), read_contact)},
         {"touchActive", touch_active},
         {"held", held_controls()},
         {"pads", pad_names()},
         {"screenOpen", val{seat().screen.is_open()}},
         {"helpOpen", val{help_->page() != tiller::ui::HelpPage::off}},
         {"spoken", val{seat().screen.focused_text()}},
         {"preset", val{controls.settings().preset}},
         {"customised", val{controls.settings() != tiller::Settings{}}},
         {"settingsProblems", list(controls.problems().empty() ? controls.report() : controls.problems(), message)}});
}

void Game::paint() {
    painter_.paint(drawing_);
}

val Game::zone_map(std::size_t action, std::size_t source, int side) const {
    const auto coordinate = [side](int cell) {
        return static_cast<float>((2 * cell) + 1 - side) / static_cast<float>(side);
    };
    const AnalogSource& mapped = seat().actions[action].source(source);
    std::vector<float> map;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const tiller::Vec2 out = mapped.through_zone({coordinate(column), -coordinate(row)});
            map.push_back(out.x);
            map.push_back(out.y);
        }
    }
    return val{emscripten::typed_memory_view(map.size(), map.data())}.call<val>("slice");
}

void Game::drag(std::size_t action, std::size_t source, float x, float y) {
    if (!made_up_pad_) made_up_pad_ = input_.connect(input_.now(), {.name = "made-up pad"});
    if (*made_up_pad_ == DeviceHandle::none) return;
    if (!input_.device(*made_up_pad_)->drives(player_)) input_.assign(*made_up_pad_, player_);
    input_.push(seat().actions[action].source(source).report(input_.now(), *made_up_pad_, {x, y}));
}

void Game::touch(int phase, float x, float y) {
    constexpr std::int64_t unlike_any_real_finger = -1;
    made_up_touches_.push_back({unlike_any_real_finger, static_cast<tiller::TouchPhase>(phase), {x, y}});
}

void Game::show_player(int number) {
    seat().screen.close();
    player_ = tiller::Player{std::clamp(number, 1, input_.player_count())};
    help_.emplace(seat().controls);
    stale_ = true;
    if (player_.number() > 1) input_.allow_joining(true);
    if (input_.solo()) return;
    for (const DeviceHandle device : {DeviceHandle::keyboard, DeviceHandle::touch})
        input_.assign(device, player_, true);
    if (player_.number() > 1 && !store_.call<val>("read", player_.number()).isString()) offer_own_keys();
}

/// A further player shares the keyboard, so they start with a preset for it that nobody has yet, if there is one.
void Game::offer_own_keys() {
    const auto is_free_for_keys = [&](const tiller::Preset& preset) {
        const auto has_it = [&](const Seat& other) { return other.controls.settings().preset == preset.name; };
        return std::ranges::count(preset.bindings, "keyboard", &tiller::BindingOverride::device) != 0 &&
               std::ranges::none_of(seats_, has_it);
    };
    const std::vector<tiller::Preset>& presets = input_.profile().presets;
    const auto found = std::ranges::find_if(presets, is_free_for_keys);
    if (found != presets.end()) use_preset(std::string{found->name});
}

void Game::use_preset(const std::string& name) {
    // A failure shows in the next frame: the old preset is still chosen, or there are `problems`.
    if (seat().controls.use_preset(name).empty()) seat().controls.apply();
}

void Game::set_context(const std::string& name, bool on) {
    on ? input_.push_context(input_.context(name), player_) : input_.pop_context(input_.context(name), player_);
}

void Game::toggle_screen() {
    seat().screen.is_open() ? seat().screen.close() : seat().screen.open();
}

void Game::rumble() {
    input_.rumble({.low = 0.8F, .high = 0.4F, .duration = std::chrono::milliseconds{400}}, player_);
}

std::vector<std::string> Game::stack(tiller::Player player) const {
    std::vector<std::string> names;
    for (const tiller::ContextId id : input_.contexts(player))
        names.push_back(input_.profile(player).contexts[id.index].name);
    return names;
}

Game::Choices Game::choices() const {
    Choices choices{input_.profile().start, {}, player_.number()};
    for (const Seat& each : seats_) choices.stacks.push_back(stack(each.controls.player()));
    return choices;
}

void Game::take_on(const Choices& choices) {
    show_player(choices.player);
    // An edit of `start` is meant to be seen, and so is a lone context whose name has changed.
    if (choices.start != input_.profile().start) return;
    const auto exists = [this](const std::string& name) { return static_cast<bool>(input_.find_context(name)); };
    for (std::size_t index = 0; index < std::min(seats_.size(), choices.stacks.size()); ++index) {
        const tiller::Player player = seats_[index].controls.player();
        const std::vector<std::string>& wanted = choices.stacks[index];
        if (!wanted.empty() && std::ranges::none_of(wanted, exists)) continue;
        for (const std::string& name : stack(player)) input_.pop_context(input_.context(name), player);
        for (const std::string& name : wanted) {
            if (exists(name)) input_.push_context(input_.context(name), player);
        }
    }
}

val Game::held_controls() const {
    const tiller::ControlCatalog& catalog = input_.catalog();
    std::vector<std::string> names;
    for (const tiller::Device& device : input_.devices()) {
        for (const tiller::Control control : catalog.controls(device.kind)) {
            const tiller::ControlType type = catalog.type(control);
            const bool can_be_held = type == tiller::ControlType::button || type == tiller::ControlType::cross;
            if (can_be_held && catalog.reportable(control) &&
                input_.raw_level(device.handle, control) != tiller::Vec3{}) {
                names.push_back(catalog.name(control));
            }
        }
    }
    return val::array(names);
}

val Game::pad_names() const {
    std::vector<std::string> names;
    for (const tiller::Device& device : input_.devices()) {
        const bool is_pad = device.kind == DeviceKind::pad || device.kind == DeviceKind::joy;
        if (!is_pad || device.sensors_only || !device.connected || device.handle == made_up_pad_) continue;
        std::string name = std::string{input_.catalog().name(device.kind)} + ": " + device.name;
        if (!device.drives(player_)) name += " (not this player's)";
        names.push_back(std::move(name));
    }
    return val::array(names);
}

}  // namespace playground
