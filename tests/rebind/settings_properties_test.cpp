#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/format.hpp"
#include "file/toml_parser.hpp"
#include "rebind/game.hpp"

namespace tiller::test::settings_properties_test {
namespace {

/// A settings file as the TOML of each value, by its dotted key.
using Entries = std::map<std::string, std::string>;

void add_entries(const detail::Node& table, const std::string& path, Entries& entries) {
    for (const detail::Node& child : table.children) {
        if (child.kind == detail::Node::Kind::table) {
            add_entries(child, detail::join(path, child.key), entries);
        } else if (child.key != "format") {
            entries[detail::join(path, child.key)] = detail::inline_text(child);
        }
    }
}

Entries entries_of(const std::string& text) {
    Entries entries;
    add_entries(detail::parse_toml(text, "").value(), "", entries);
    return entries;
}

void set_entry(Entries& entries, const std::string& key, const std::string& value) {
    entries[key] = value;
    if (value.empty()) entries.erase(key);
}

std::size_t any_below(std::size_t count) {
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count));
}

/// One run of the game, and what its settings should be.
struct Session {
    std::optional<Game> game;
    Entries loaded;
    Entries edited;
};

void edit(Session& session) {
    PlayerControls& controls = session.game->controls;
    Settings settings = controls.settings();
    Tuning look = settings.tuning.empty() ? Tuning{"look", "keyboard"} : settings.tuning.front();
    const std::size_t choice = any_below(3);
    switch (any_below(5)) {
        case 0:
            RC_ASSERT(controls.bind({"jump"}, std::array{"key.space", "key.j", "key.k"}.at(choice)).empty());
            return set_entry(session.edited, "bindings.play.jump.keyboard",
                             std::array{"", R"(["key.j"])", R"(["key.k"])"}.at(choice));
        case 1:
            RC_ASSERT((choice == 2 ? controls.unbind({.action = "crouch", .device = "keyboard"})
                                   : controls.bind({"crouch"}, choice == 0 ? "key.c" : "key.x"))
                          .empty());
            return set_entry(session.edited, "bindings.play.crouch.keyboard",
                             std::array{"", R"(["key.x"])", "[]"}.at(choice));
        case 2:
            look.sensitivity = static_cast<float>(choice + 1);
            RC_ASSERT(controls.tune(look).empty());
            return set_entry(session.edited, "tuning.look.keyboard.sensitivity", std::array{"", "2", "3"}.at(choice));
        case 3:
            look.invert_y = choice != 0;
            RC_ASSERT(controls.tune(look).empty());
            return set_entry(session.edited, "tuning.look.keyboard.invert_y", choice != 0 ? "true" : "");
        default:
            settings.pad.rumble = std::array{1.0F, 0.5F, 0.0F}.at(choice);
            RC_ASSERT(controls.set_settings(settings).empty());
            return set_entry(session.edited, "pad.rumble", std::array{"", "0.5", "0"}.at(choice));
    }
}

/// What a person does in a text editor, or a newer version of the game.
void edit_outside(Entries& file) {
    const std::array<std::array<const char*, 2>, 9> changes{{{"bindings.play.jump.keyboard", R"(["key.l"])"},
                                                             {"bindings.play.taunt.keyboard", R"(["key.t"])"},
                                                             {"bindings.play.use.pad", R"(["pad.north", 5])"},
                                                             {"tuning.look.keyboard.sensitivity", "4"},
                                                             {"tuning.look.keyboard.invert_x", R"("yes")"},
                                                             {"tuning.look.keyboard.future", "1"},
                                                             {"tuning.look.keyboard.future", "2"},
                                                             {"pad.rumble", "0.25"},
                                                             {"future.option", "true"}}};
    const auto& [key, value] = changes.at(any_below(changes.size()));
    set_entry(file, key, any_below(4) == 0 ? "" : value);
}

TEST(AnyInterleaving, OfLoadsEditsSavesAndOutsideChangesLosesNoEntry) {
    const std::string profile = R"(
        actions = { jump = "button", crouch = "button", use = "button", look = "motion" }
        bindings.play = { jump = "key.space", crouch = "key.c", look = "mouse.motion" })";
    EXPECT_TRUE(rc::check([&] {
        std::string text;
        Entries file;
        bool damaged = false;
        std::array<Session, 2> sessions;
        for (std::size_t moves = 5 + any_below(30); moves > 0; --moves) {
            Session& session = sessions.at(any_below(2));
            const std::size_t move = session.game ? any_below(10) : 0;
            if (move == 0) {
                session.game.emplace(profile, store_in(text));
                session.edited = session.loaded = damaged ? Entries{} : file;
            } else if (move <= 4) {
                edit(session);
            } else if (move <= 6) {
                RC_ASSERT(session.game->controls.apply().empty());
                if (std::exchange(damaged, false)) file = session.edited;
                for (const auto& [key, value] : session.loaded) {
                    if (!session.edited.contains(key)) file.erase(key);
                }
                for (const auto& [key, value] : session.edited) {
                    if (!session.loaded.contains(key) || session.loaded.at(key) != value) file[key] = value;
                }
                RC_ASSERT(entries_of(text) == file);
                session.edited = session.loaded = file;
            } else if (move == 7) {
                session.game->controls.cancel();
                session.edited = session.loaded;
            } else {
                edit_outside(file);
                damaged = any_below(4) == 0;
                text = damaged ? "[\n" : "";
                for (const auto& [key, value] : file) text.append(key).append(" = ").append(value).append("\n");
            }
            RC_ASSERT(entries_of(to_toml(session.game->controls.settings())) == session.edited);
        }
    }));
}

}  // namespace
}  // namespace tiller::test::settings_properties_test
