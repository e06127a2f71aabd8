#include <gmock/gmock.h>

#include <limits>

#include "tiller/limits.hpp"
#include "tiller/profile_file.hpp"

namespace tiller::profile_test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

constexpr std::string_view everything = R"(format = 1
start = ["play", "hud"]
players = 2
confirm = "east"

[actions]
zoom = "amount"
aim = { type = "button", label = "Aim", description = "Look down the \"sights\"", was = ["scope"], essential = true, hidden = true, locked = true, group = "Combat", devices = ["pad"] }
move = { type = "vector", combine = "override" }
look = { type = "motion", scale_while = { aim = 0.5 } }
cursor = "position"

[bindings.play]
zoom = ["mouse.wheel.y", { negative = ["key.q", "key.ctrl + char.z"], positive = "tracker.lean", ramp_ms = 80 }]
move = [
    { up = "key.w", down = "key.s", left = "key.a", right = "key.d", opposite = "last" },
    { control = "pad.left_stick", deadzone = { shape = "bow_tie", slope = 0.2 }, curve = [[0.6, 0.2], [1, 1]] },
    { control = "touch.walk", deadzone = 0.05, curve = 2.718, snap = 8 },
]
look = { control = "pad.gyro", unless = "pad.east", invert = "y", scale = [2, 1.5], space = "player" }
aim = [{ control = "mouse.right", on = "hold", ms = 0 }, { sequence = ["key.1", "key.2"] }]

[bindings.hud]
cursor = "mouse.position"

[bindings.cutscene]

[contexts.cutscene]
blocks = "all"

[presets.southpaw.bindings.play]
move.pad = ["pad.right_stick"]
move.keyboard = []

[presets.plain]

[touch]
walk = { type = "floating_stick", at = [0.25, 0.5], area = [0.5, 0.5] }
fire = "button"

[devices.tracker]
lean = "axis"
)";

std::string errors_of(std::string_view text) {
    return to_string(parse_profile(text, "p.toml").errors());
}

std::string with_binding(std::string_view type, std::string_view binding) {
    return "[actions]\nit = \"" + std::string{type} + "\"\n[bindings.play]\nit = " + std::string{binding};
}

std::string repeated(std::size_t times, const std::string& before, const std::string& after = "") {
    std::string text;
    for (std::size_t i = 0; i < times; ++i) text += after.empty() ? before : before + std::to_string(i) + after;
    return text;
}

TEST(ProfileFile, GivesWhatItSaysInItsOwnOrder) {
    const Profile profile = parse_profile(everything).value();
    EXPECT_EQ(profile.actions[0], (Action{"zoom", ActionType::amount}));
    EXPECT_THAT(profile.actions[3].scale_while, ElementsAre(ScaleWhile{"aim", 0.5F}));
    ASSERT_THAT(profile.contexts, SizeIs(3));
    EXPECT_EQ(profile.contexts[2], (Context{.name = "cutscene", .blocks = Blocks::all}));
    EXPECT_EQ(profile.contexts[0].bindings[1].bindings[2],
              (Binding{.control = "touch.walk", .deadzone{.inner = 0.05F}, .curve{2.718F}, .snap = 8}));
    EXPECT_THAT(profile.presets[0].bindings, ElementsAre(BindingOverride{"play", "move", "pad", {{"pad.right_stick"}}},
                                                         BindingOverride{"play", "move", "keyboard"}));
    EXPECT_THAT(profile.devices, ElementsAre(DeclaredKind{"tracker", {{"lean", ControlType::axis}}}));
}

TEST(ProfileFile, IsWrittenAsAPersonWouldWriteIt) {
    EXPECT_EQ(to_toml(parse_profile(everything).value()), everything);
}

TEST(ProfileFile, MayUseAnyOfTomlsSpellings) {
    const Profile plain =
        parse_profile(with_binding("vector", R"({ control = "pad.left_stick", deadzone = 0.2 })")).value();
    EXPECT_EQ(
        parse_profile(
            "actions.it.type = 'Vector'\n[[bindings.play.it]]\ncontrol = '''pad.left_stick'''\ndeadzone.inner = 2e-1")
            .value(),
        plain);
}

TEST(ProfileFile, AsPeopleSaveItIsTheSame) {
    std::string saved = "\xEF\xBB\xBF# café \"\r\n";
    for (const char c : everything.substr(0, everything.size() - 1)) {
        saved += c == '\n' ? "\t# x\r\n" : c == '=' ? "\t=\t" : std::string(1, c);
    }
    EXPECT_EQ(parse_profile(saved).value(), parse_profile(everything).value());
}

TEST(ProfileFile, MayWrapATextBeforeAnyLetter) {
    const auto profile = parse_profile("[actions.a]\ntype = 'button'\nlabel = \"\"\"un \\\n   été\"\"\"");
    EXPECT_EQ(profile->actions.at(0).label, "un été");
}

TEST(ProfileErrors, AreAllReportedInTheOrderOfTheFile) {
    EXPECT_EQ(errors_of(R"(players = 0
[actions]
jump = "button"
move = "vectr"
[bindings.play]
jmup = "key.space"
jump = ["key.spcae", { contrl = "key.j" }, { control = "key.k", on = "hold", ms = -1 }]
move = { up = "key.w" })"),
              R"(p.toml:1:11: players must be from 1 to 16, not 0
p.toml:4:8: type must be "button", "axis", "vector", "amount", "motion" or "position", not "vectr"; did you mean 'vector'?
p.toml:6:1: unknown action 'jmup'; did you mean 'jump'? If not, declare it under [actions]
p.toml:7:9: unknown control 'key.spcae'; did you mean 'key.space'?
p.toml:7:24: unknown binding option 'contrl'; did you mean 'control'?
p.toml:7:83: ms must be from 0 to 3600000, not -1
)");
}

TEST(ProfileErrors, AreTheSameForAProfileBuiltInCode) {
    const Binding binding{.control = "key.spcae", .threshold = std::numeric_limits<float>::infinity()};
    const Errors built = check_profile({.actions{{"it"}}, .contexts{{"play", {{"it", {binding}}}}}});
    const Errors read = parse_profile(with_binding("button", R"({ threshold = inf, control = "key.spcae" })")).errors();
    ASSERT_THAT(built, SizeIs(2));
    ASSERT_THAT(read, SizeIs(2));
    for (std::size_t i = 0; i < 2; ++i) EXPECT_EQ(built[i].path + built[i].message, read[i].path + read[i].message);
    EXPECT_EQ(built[1].path, "bindings.play.it[0].control");
}

TEST(ProfileErrors, CoverWhatOnlyCodeCanGetWrong) {
    EXPECT_THAT(to_string(check_profile({.actions{{"a"}, {"a"}}})), HasSubstr("actions.a is there twice"));
    EXPECT_THAT(to_string(check_profile({.actions{{""}}})), HasSubstr("a name must have from 1 to 256 bytes"));
    EXPECT_THAT(to_string(check_profile({.actions{{"a", ActionType{9}}}})), HasSubstr("type must be"));
    EXPECT_THAT(to_string(check_profile({.devices{{"mat", {{"a", ControlType::cross}}}}})), HasSubstr("type must be"));
    EXPECT_THAT(to_string(check_profile({.actions = std::vector<Action>(limits::actions + 1)})),
                HasSubstr("too many actions"));
}

struct BindingCase {
    std::string_view type;
    std::string_view binding;
    std::string_view message{};
};

TEST(Bindings, ThatMakeSenseAreAccepted) {
    constexpr BindingCase cases[]{
        {"button", R"([])"},
        {"button", R"(["pad.left_stick", "pad.dpad", "joy.axis1.negative", "mouse.wheel.down", "char.+ + char.é"])"},
        {"button", R"({ control = "joy[Left + Right].axis0", invert = true, threshold = 1 })"},
        {"button", R"({ control = "key.a + pad.dpad.up", together_ms = 50, hides = false })"},
        {"axis", R"(["key.a", "pad.tilt.x", { positive = "joy.axis2" }])"},
        {"vector",
         R"([{ up = "key.w" }, { x = "joy.axis0", y = "joy.axis1" }, "pad.accel", "pad.left_trigger + pad.dpad"])"},
        {"amount", R"(["touch.pinch", "pad.gyro.x", { control = "pad.right_stick", flick = true, flick_ms = 0 }])"},
        {"motion",
         R"([{ x = "mouse.motion.y" }, { up = "mouse.wheel.up" }, { control = "pad.left_stick", acceleration = 1 }])"},
        {"position", R"(["mouse.position", "touch.position"])"},
    };
    for (const auto& each : cases) EXPECT_EQ(errors_of(with_binding(each.type, each.binding)), "") << each.binding;
}

TEST(Bindings, ThatMakeNoSenseAreRefusedWithOneError) {
    constexpr BindingCase cases[]{
        {"button", R"({})", "names no control"},
        {"button", R"(5)", "must be text in quotes, or a table, not 5"},
        {"button", R"("key.a +")", "name is missing"},
        {"button", R"("key.a + KEY.A")", "in the chord twice"},
        {"button", R"("mouse.wheel")", "as in 'mouse.wheel.up'"},
        {"button", R"("mouse.wheel.up + key.a")", "cannot be a modifier"},
        {"button", R"("mouse.position")", "make the action a position"},
        {"button", R"({ up = "key.w" })", "a button action cannot take up"},
        {"button", R"({ sequence = ["key.a"] })", "two controls or more"},
        {"button", R"({ control = "key.a", sequence = ["key.a", "key.b"] })", "cannot be in one binding"},
        {"button", R"({ sequence = ["key.a", "key.b"], on = "hold" })", "not to a sequence"},
        {"button", R"({ control = "key.a", unless = "key.b + key.c" })", "not a chord"},
        {"button", R"({ control = "key.a", unless = "pad.gyro" })", "cannot be held"},
        {"button", R"({ control = "key.a", ms = 100 })", "ms applies only"},
        {"button", R"({ control = "key.a", every_ms = 50 })", "every_ms applies only"},
        {"button", R"({ control = "key.a", on = "repeat", every_ms = 0 })", "every_ms must be from 1"},
        {"button", R"({ control = "key.a", on = "tap", tap_ms = 50 })", "tap_ms applies only"},
        {"button", R"({ control = "key.a", hides = false })", "hides applies only to a chord"},
        {"button", R"({ control = "key.a + pad.left_trigger", together_ms = 50 })", "digital buttons"},
        {"button", R"({ control = "pad.left_stick.left", snapback = true })", "set threshold above the overshoot"},
        {"button", R"({ control = "key.a", scale = 2 })", "scale applies only"},
        {"button", R"({ control = "key.a", invert = true })", "invert applies only"},
        {"axis", R"("pad.left_stick")", "as in 'pad.left_stick.x', or make the action a vector"},
        {"axis", R"("mouse.wheel.y")", "make the action an amount"},
        {"axis", R"({ control = "key.a", on = "hold" })", "on applies only to a button action"},
        {"axis", R"({ control = "joy.axis0", snap = 4 })", "a vector or a motion"},
        {"axis", R"({ control = "joy.axis0", snapback = true })", "a stick or a part of one"},
        {"axis", R"({ control = "joy.axis0", opposite = "last" })", "opposite directions"},
        {"axis", R"({ control = "joy.axis0", scale = [2, 3] })", "give scale one number"},
        {"axis", R"({ control = "joy.axis0", scale = 1e300 })", "must be a finite number"},
        {"axis", R"({ control = "joy.axis0", curve = 0 })", "power must be from"},
        {"axis", R"({ control = "joy.axis0", curve = [[0.5, 0], [0.5, 1]] })", "to the right of the one before"},
        {"axis", R"({ control = "joy.axis0", curve = [[0.5]] })", "must be a list of 2 values"},
        {"axis", R"({ control = "pad.left_trigger", deadzone = { outer = 0.1 } })",
         "inner (0.1) must be below its outer (0.1)"},
        {"vector", R"("mouse.motion")", "a vector action cannot take; make the action a motion"},
        {"vector", R"("key.w")", "has one axis"},
        {"vector", R"({ up = "pad.dpad" })", "as in 'pad.dpad.up'"},
        {"vector", R"({ up = "key.w", x = "joy.axis0" })", "cannot be in one binding"},
        {"vector", R"({ control = "pad.left_stick", deadzone = 1.5 })", "inner must be from 0 to 1"},
        {"vector", R"({ control = "pad.left_stick", snap = 6 })", "a multiple of 4"},
        {"vector", R"({ control = "pad.left_stick", flick = true })", "on an amount or a motion"},
        {"vector", R"({ control = "pad.left_stick", acceleration = 1 })", "an amount, a motion or a position"},
        {"motion", R"({ control = "mouse.motion", curve = 2 })", "not to a distance"},
        {"motion", R"({ control = "mouse.motion", space = "player" })", "only to 'pad.gyro'"},
        {"motion", R"({ control = "mouse.motion", scale = 2e6 })", "scale must be from -1000000 to 1000000"},
        {"position", R"("mouse.motion")", "takes 'mouse.position'"},
    };
    for (const auto& each : cases) {
        const Errors errors = parse_profile(with_binding(each.type, each.binding)).errors();
        ASSERT_THAT(errors, SizeIs(1)) << each.binding << '\n' << to_string(errors);
        EXPECT_THAT(errors[0].message, HasSubstr(std::string{each.message}));
        EXPECT_EQ(errors[0].line, 4) << each.binding;
    }
}

using TextCase = std::pair<std::string, std::string>;

void expect_refused(const std::vector<TextCase>& cases) {
    for (const auto& [text, message] : cases) EXPECT_THAT(errors_of(text), HasSubstr(message)) << text.substr(0, 200);
}

TEST(ProfileErrors, CoverTheRestOfTheFile) {
    const std::string one = with_binding("button", "\"key.a\"\n");
    expect_refused({
        {"", "there are no actions"},
        {"format = 99\nnew_thing = 1", "1:10: format 99 is not known"},
        {one + "[bindings.menu]", "5:11: with several contexts, say which are on at first"},
        {"actions.a = 'button'\nbindings.play.a = 'pad.A'", "2:19: unknown control 'pad.A'; did you mean 'pad.south'?"},
        {"start = ['paly']\n" + one, "1:10: unknown context 'paly'; did you mean 'play'?"},
        {"start = ['play', 'play']\n" + one, "in start twice"},
        {"[actions]\na = { label = 'A' }", "2:5: a needs type"},
        {"[actions]\na = { type = 'button', combine = 'sum' }", "combine applies only"},
        {"[actions]\na = { type = 'axis', scale_while = { a = 2 } }", "2:38: scale_while needs a button action"},
        {"[actions]\na = { type = 'axis', was = ['a'] }", "already an action's name"},
        {"[bindings]\njump = 'key.a'", "2:8: bindings.jump must be a table"},
        {one + "[presets.p.bindings.play]\nit.gamepad = []", "6:4: unknown kind of device 'gamepad'"},
        {one + "[presets.p.bindings.play]\nit.pad = ['key.b']", "no control of that kind"},
        {one + "crouch = 'key.c'", "unknown action 'crouch'; declare it under [actions]"},
        {"[actions]\nit = { type = 'button', devices = ['pda'] }", "unknown kind of device 'pda'"},
        {one + "[presets.p.bindings.menu]\nit.pad = []", "unknown context 'menu'"},
        {"[touch]\nDrag = 'button'", "the name 'drag' is taken"},
        {"[touch]\n'a b' = 'button'", "must be made of"},
        {"[touch]\na = { type = 'stick', area = [1, 1] }", "only to a floating_stick"},
        {"[devices.pad]\na = 'button'", "the name 'pad' is taken"},
        {"[devices.mat2]\na = 'button'", "cannot end in a digit"},
        {"[devices.mat]", "has no controls"},
    });
}

TEST(ProfileErrors, ExplainSlipsOfSyntax) {
    expect_refused({
        {"[actions]\njump = button", "2:8: text needs quotes: \"button\""},
        {"[actions]\njump = “button”", "2:8: this character needs straight quotes"},
        {"[actions]\njump = \"button\nx = 1", "2:15: the quotes are not closed"},
        {"a = { b = 1,\n c = 2 }", "1:13: a { table } must be closed on the line"},
        {"a\xC2\xA0= 1", "1:2: this is a no-break space"},
        {with_binding("button", "'key.a +\xC2\xA0key.b'"), "has a no-break space in it"},
        {"a = 1\rb = 2", "1:6: lines must end in LF or CRLF"},
        {repeated(40, "[a.b]\rc.d = 1\r"), "lines must end in LF or CRLF"},
        {"format = '1'", "format must be a whole number, not \"1\""},
        {"a = True", "write true in small letters"},
        {"a = [1, tap]", "1:9: text needs quotes: \"tap\""},
        {"\xEF\xBB\xBF'é' = { on = none }", "1:14: text needs quotes: \"none\""},
        {"a = 'x\r\nb = 1", "1:7: the quotes are not closed"},
        {"# caf\xE9\na = 1", "save it as UTF-8"},
        {"a = 2\"\xEF\xBB\xB7\"", "p.toml:1:"},
        {"é = 1", "1:1: this character needs straight quotes"},
        {"start = 1979-05-27", "1:9: start must be text in quotes, not 1979-05-27"},
        {"a = 1\na = 2", "p.toml:2:"},
        {std::string{"\xFF\xFE"
                     "a\0",
                     4},
         "save it as UTF-8"},
    });
    EXPECT_THAT(to_string(load_profile("no such.toml").errors()),
                AllOf(HasSubstr("no such.toml: cannot read the file"), HasSubstr("; the working folder is ")));
}

TEST(ProfileLimits, AreRefusedByName) {
    expect_refused({
        {std::string(limits::file_bytes + 1, ' '), "the limit is 4 MiB"},
        {"a = " + repeated(33, "["), "nesting is too deep: the limit is 32"},
        {"a = " + repeated(17, "{ a.b = "), "nesting is too deep"},
        {'[' + repeated(20, "a.") + "a]\n" + repeated(20, "a.") + "a = 1", "2:24: nesting is too deep"},
        {"[actions]\n" + repeated(limits::actions + 1, "a", "='axis'\n"), "too many actions: the limit is 4096"},
        {with_binding("button", '[' + repeated(limits::bindings + 1, "'key.a',") + ']'),
         "too many bindings: the limit is 16384"},
        {repeated(limits::contexts + 1, "[bindings.c", "]\n"), "too many contexts: the limit is 256"},
        {"players = 17", "players must be from 1 to 16"},
        {repeated(limits::declared_kinds + 1, "[devices.k", "x]\na='button'\n"),
         "too many declared kinds: the limit is 8"},
        {"[devices.k]\n" + repeated(129, "c", "='button'\n"), "too many declared controls: the limit is 128"},
        {"[touch]\n" + repeated(129, "c", "='button'\n"), "too many touch controls: the limit is 128"},
        {with_binding("axis", '[' + repeated(33, "'joy[j", "].axis0',") + ']'), "joy[...]: the limit is 32"},
        {with_binding("button", "{sequence=[" + repeated(65, "'key.a',") + "]}"), "in sequence: the limit is 64"},
        {"actions." + std::string(257, 'a') + "='axis'", "the limit is 256 bytes"},
    });
}

TEST(ProfileLimits, DoNotCountBracketsAndDotsInTextOrComments) {
    const std::string noise = repeated(40, "[{.");
    EXPECT_EQ(errors_of("# " + noise + "\n[actions]\n'" + noise + "' = { type = 'axis', label = \"\\\"" + noise +
                        "\", description = \"\"\"\n" + noise + "\"\"\"\" }"),
              "");
}

TEST(ProfileWarnings, NameWhatCanNeverFireAndWhatClashes) {
    Errors warnings;
    const auto profile = parse_profile(R"(start = ["play"]
[actions]
move = "vector"
crouch = "button"
save = "button"
use = "button"
reload = "button"
zoom = "button"
[bindings.play]
move = [{ up = "key.w", down = "key.s" }, { control = "pad.dpad", deadzone = 0.3 }]
crouch = "key.left_ctrl"
save = "key.ctrl + key.s"
use = ["key.e", { control = "key.r", on = "hold" }, "pad.left_stick.up + pad.left_stick.down"]
reload = ["key.E", { control = "key.r", on = "tap" }]
zoom = [{ control = "mouse.wheel.up", on = "hold" }, { control = "key.left_alt + key.z", unless = "key.alt" }]
[bindings.menu]
use = "key.e"
[contexts.meun]
blocks = "all")",
                                       "p.toml", &warnings);
    ASSERT_TRUE(profile) << to_string(profile.errors());
    EXPECT_EQ(to_string(warnings), R"(p.toml:10:78: deadzone has no effect: these are keys or buttons
p.toml:12:8: 'key.ctrl + key.s' clashes: a player who holds 'key.ctrl' for crouch and presses 'key.s' for move gets save instead; if that is meant, set shared = true on crouch
p.toml:13:53: 'pad.left_stick.up + pad.left_stick.down' can never fire: it needs two opposite directions at once
p.toml:14:11: 'key.e' drives both use and reload in this context; if that is meant, set shared = true
p.toml:15:21: 'mouse.wheel.up' can never fire: a notch of the wheel cannot be held
p.toml:15:66: 'key.left_alt + key.z' can never fire: 'key.alt' also suspends it
p.toml:18:11: context 'meun' has options but no bindings; did you mean 'menu'?
)");
}

TEST(ProfileWarnings, AreNoneForASoundProfile) {
    EXPECT_EQ(to_string(profile_warnings(parse_profile(everything).value())), "");
}

}  // namespace
}  // namespace tiller::profile_test
