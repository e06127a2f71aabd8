// The library as the playground's page sees it. Everything that the page shows of input is worked out on this side.

#include <emscripten/bind.h>

#include <optional>
#include <string>

#include "game.hpp"
#include "js_values.hpp"
#include "tiller/profile_file.hpp"

namespace playground {
namespace {

val problems(const tiller::Errors& errors) {
    return list(errors, [](const tiller::Error& error) {
        return object({{"line", val{error.line}}, {"column", val{error.column}}, {"message", val{error.message}}});
    });
}

/// Runs the last profile that it could.
class Playground {
public:
    /// Runs the text if it can, with the player and the contexts that the visitor has chosen. `store` keeps settings.
    val load(const std::string& text, const val& store) {
        tiller::Errors warnings;
        const tiller::Result<tiller::Profile> profile = tiller::parse_profile(text, "profile", &warnings);
        const tiller::Errors missing = profile ? tiller::check_registered(profile.value(), {}) : tiller::Errors{};
        if (profile && missing.empty()) {
            const Game::Choices choices = game_ ? game_->choices() : Game::Choices{};
            game_.emplace(profile.value(), store).take_on(choices);
        }
        return object({{"errors", problems(profile ? missing : profile.errors())},
                       {"warnings", problems(warnings)},
                       {"needsGame", val{!missing.empty()}}});
    }

    void stop() { game_.reset(); }

    /// Null while nothing runs. `load` and `stop` end it.
    Game* game() { return game_ ? &*game_ : nullptr; }

private:
    std::optional<Game> game_;
};

EMSCRIPTEN_BINDINGS(playground) {
    emscripten::class_<Game>("Game")
        .function("describe", &Game::describe)
        .function("frame", &Game::frame)
        .function("paint", &Game::paint)
        .function("zoneMap", &Game::zone_map)
        .function("drag", &Game::drag)
        .function("touch", &Game::touch)
        .function("showPlayer", &Game::show_player)
        .function("usePreset", &Game::use_preset)
        .function("setContext", &Game::set_context)
        .function("toggleScreen", &Game::toggle_screen)
        .function("cycleHelp", &Game::cycle_help)
        .function("lockPointer", &Game::lock_pointer)
        .function("rumble", &Game::rumble);
    emscripten::class_<Playground>("Playground")
        .constructor()
        .function("load", &Playground::load)
        .function("stop", &Playground::stop)
        .function("game", &Playground::game, emscripten::return_value_policy::reference());
}

}  // namespace
}  // namespace playground
