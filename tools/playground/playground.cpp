// The library as the playground's page sees it. Everything that the page shows of input is worked out here.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <optional>

#include "analog_sources.hpp"
#include "tiller/input.hpp"
#include "tiller/profile_fields.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/web.hpp"

namespace playground {
namespace {

using emscripten::val;
using tiller::ActionType;
using tiller::Vec2;

/// Every action has a card with a canvas, and a browser cannot animate thousands.
constexpr std::size_t most_actions_shown = 60;

val object(std::initializer_list<std::pair<const char*, val>> fields) {
    val result = val::object();
    for (const auto& [name, value] : fields) result.set(name, value);
    return result;
}

template <class Range, class Convert>
val list(const Range& items, const Convert& convert) {
    val result = val::array();
    for (const auto& item : items) result.call<void>("push", convert(item));
    return result;
}

val point(Vec2 vector) {
    return object({{"x", val{vector.x}}, {"y", val{vector.y}}});
}

val problems(const tiller::Errors& errors) {
    return list(errors, [](const tiller::Error& error) {
        return object({{"line", val{error.line}}, {"column", val{error.column}}, {"message", val{error.message}}});
    });
}

std::string type_name(ActionType type) {
    return std::string{tiller::type_of<ActionType>().choices[static_cast<std::size_t>(type)]};
}

struct ShownAction {
    tiller::ActionId id{};
    tiller::Action action{};
    std::vector<AnalogSource> sources{};
};

/// One valid profile, running.
class Game {
public:
    explicit Game(const tiller::Profile& profile) : input_(profile), platform_(input_, "#stage") {
        input_.allow_background(true);  // So that a pad can try out a dead zone while it is being typed.
        for (const tiller::Action& action : profile.actions) {
            if (actions_.size() == most_actions_shown) break;
            actions_.push_back({input_.find_action(action.name).value(), action, analog_sources(input_, action)});
        }
    }

    [[nodiscard]] val describe() const {
        const tiller::Profile& profile = input_.profile();
        const auto describe_touch = [](const tiller::TouchControl& control) {
            return object({{"name", val{control.name}},
                           {"stick", val{control.type != tiller::TouchControlType::button}},
                           {"at", point(control.at)},
                           {"radius", val{control.radius}}});
        };
        return object({{"actions", list(actions_, describe_action)},
                       {"actionCount", val{profile.actions.size()}},
                       {"contexts", list(profile.contexts, [](const auto& context) { return val{context.name}; })},
                       {"touch", list(profile.touch, describe_touch)},
                       {"players", val{profile.players}}});
    }

    val frame() {
        const tiller::Step& step = platform_.frame().player(player_);
        const auto read_contact = [](const tiller::Contact& contact) {
            return object({{"position", point(contact.position)},
                           {"origin", point(contact.origin)},
                           {"control", val{contact.control}}});
        };
        return object({{"seconds", val{step.seconds()}},
                       {"focused", val{input_.focused()}},
                       {"locked", val{input_.pointer_locked()}},
                       {"joined", val{input_.joined(player_)}},
                       {"actions", list(actions_, [&](const ShownAction& shown) { return read(shown, step); })},
                       {"stack", list(input_.contexts(player_), [](auto context) { return val{context.index}; })},
                       {"contacts", list(input_.contacts(), read_contact)},
                       {"held", held_controls()},
                       {"pads", pad_names()}});
    }

    /// What a source's dead zone makes of each point of a square grid, as x and y, top row first.
    [[nodiscard]] val zone_map(std::size_t action, std::size_t source, int side) const {
        const auto coordinate = [side](int cell) { return static_cast<float>((2 * cell) + 1 - side) / side; };
        std::vector<float> map;
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                const Vec2 out = actions_[action].sources[source].through_zone({coordinate(column), -coordinate(row)});
                map.insert(map.end(), {out.x, out.y});
            }
        }
        return val{emscripten::typed_memory_view(map.size(), map.data())}.call<val>("slice");
    }

    /// Moves a stick of a made-up pad, for a visitor who has no real one.
    void drag_stick(std::size_t action, std::size_t source, float x, float y) {
        if (!made_up_pad_) made_up_pad_ = input_.connect(input_.now(), {.name = "made-up pad"});
        if (*made_up_pad_ == tiller::DeviceHandle::none) return;
        if (!input_.device(*made_up_pad_)->drives(player_)) input_.assign(*made_up_pad_, player_);
        input_.push({input_.now(), *made_up_pad_, actions_[action].sources[source].control, {x, y}});
    }

    void set_context(std::uint32_t index, bool on) {
        if (on) {
            input_.push_context({index}, player_);
        } else {
            input_.pop_context({index}, player_);
        }
    }

    void show_player(int number) { player_ = tiller::Player{std::clamp(number, 1, input_.player_count())}; }
    void lock_pointer(bool on) { platform_.lock_pointer(on); }
    void rumble() { input_.rumble({.low = 0.8F, .high = 0.4F, .duration = std::chrono::milliseconds{400}}, player_); }

private:
    static val describe_action(const ShownAction& shown) {
        const auto describe_source = [](const AnalogSource& source) {
            return object({{"name", val{source.name}},
                           {"planar", val{source.planar}},
                           {"draggable", val{source.planar && source.control.kind == tiller::DeviceKind::pad}}});
        };
        return object({{"name", val{shown.action.name}},
                       {"label", val{shown.action.label}},
                       {"type", val{type_name(shown.action.type)}},
                       {"sources", list(shown.sources, describe_source)}});
    }

    [[nodiscard]] val read(const ShownAction& shown, const tiller::Step& step) const {
        const auto read_source = [&](const AnalogSource& source) {
            const Vec2 raw = source.raw(input_, player_);
            return object({{"raw", point(raw)},
                           {"shaped", point(source.through_zone(raw))},
                           {"active", val{input_.has_context(source.context, player_)}}});
        };
        val state = object({{"sources", list(shown.sources, read_source)}, {"why", val{why(shown.id)}}});
        switch (shown.action.type) {
            case ActionType::button: {
                const tiller::ButtonState button = step[tiller::Button{shown.id}];
                state.set("held", button.held());
                state.set("presses", button.presses());
                state.set("releases", button.releases());
                state.set("cancels", button.cancels());
                state.set("progress", button.progress());
                break;
            }
            case ActionType::axis: state.set("value", point({step[tiller::Axis{shown.id}]})); break;
            case ActionType::vector: state.set("value", point(step[tiller::Vector{shown.id}])); break;
            case ActionType::amount: state.set("value", point({step[tiller::Amount{shown.id}]})); break;
            case ActionType::motion: state.set("value", point(step[tiller::Motion{shown.id}])); break;
            case ActionType::position: state.set("value", point(step[tiller::Position{shown.id}].unit)); break;
        }
        return state;
    }

    /// The library's own account of the first of the action's controls that is being used.
    [[nodiscard]] std::string why(tiller::ActionId action) const {
        for (const tiller::Explanation& explanation : input_.explain(action, player_)) {
            if (explanation.touched) return explanation.control + ": " + explanation.reason;
        }
        return {};
    }

    [[nodiscard]] val held_controls() const {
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

    [[nodiscard]] val pad_names() const {
        std::vector<std::string> names;
        for (const tiller::Device& device : input_.devices()) {
            const bool is_pad = device.kind == tiller::DeviceKind::pad || device.kind == tiller::DeviceKind::joy;
            if (!is_pad || device.sensors_only || !device.connected || device.handle == made_up_pad_) continue;
            names.push_back(std::string{input_.catalog().name(device.kind)} + ": " + device.name);
        }
        return val::array(names);
    }

    tiller::Input input_;
    tiller::Web platform_;
    std::vector<ShownAction> actions_;
    tiller::Player player_{};
    std::optional<tiller::DeviceHandle> made_up_pad_;
};

/// Runs the last profile that was valid.
class Playground {
public:
    val load(const std::string& text) {
        tiller::Errors warnings;
        const tiller::Result<tiller::Profile> profile = tiller::parse_profile(text, "profile", &warnings);
        if (profile) game_.emplace(profile.value());
        return object({{"errors", problems(profile.errors())}, {"warnings", problems(warnings)}});
    }

    /// Null until a profile has been valid. The next valid one replaces it.
    Game* game() { return game_ ? &*game_ : nullptr; }

private:
    std::optional<Game> game_;
};

EMSCRIPTEN_BINDINGS(playground) {
    emscripten::class_<Game>("Game")
        .function("describe", &Game::describe)
        .function("frame", &Game::frame)
        .function("zoneMap", &Game::zone_map)
        .function("dragStick", &Game::drag_stick)
        .function("setContext", &Game::set_context)
        .function("showPlayer", &Game::show_player)
        .function("lockPointer", &Game::lock_pointer)
        .function("rumble", &Game::rumble);
    emscripten::class_<Playground>("Playground")
        .constructor()
        .function("load", &Playground::load)
        .function("game", &Playground::game, emscripten::return_value_policy::reference());
}

}  // namespace
}  // namespace playground
