// Settings on a real disk.

#include "tiller/settings_file.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

#include "file/files.hpp"
#include "tiller/toml.hpp"

namespace tiller {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::UnorderedElementsAre;

class SettingsFile : public ::testing::Test {
protected:
    SettingsFile() { fs::create_directories(folder); }
    ~SettingsFile() override { fs::remove_all(folder); }

    [[nodiscard]] std::vector<std::string> files() const {
        std::vector<std::string> names;
        for (const auto& entry : fs::recursive_directory_iterator{folder})
            names.push_back(entry.path().filename().string());
        return names;
    }

    /// Runs `work` in a process of its own, and gives that process.
    template <class Work>
    static pid_t in_child(Work work) {
        const pid_t child = fork();
        if (child == 0) _exit(work());
        return child;
    }

    static int status_of(pid_t child) {
        int status = 0;
        waitpid(child, &status, 0);
        return status;
    }

    const fs::path folder = fs::path{::testing::TempDir()} / ("tiller réglages " + std::to_string(getpid()));
    const std::string path = (folder / "settings.toml").string();
    const Settings old_settings{.preset = "old"};
    const Settings new_settings{.preset = "new",
                                .bindings = {{"play", "jump", "keyboard", std::vector<Binding>(40, {"key.j"})}}};
};

TEST_F(SettingsFile, OfEveryFormatStillLoads) {
    const Settings first = load_settings("formats/1.toml").value();
    EXPECT_EQ(first.preset, "southpaw");
    EXPECT_EQ(first.bindings.at(0), (BindingOverride{"play", "jump", "keyboard", {{"key.j"}, {"mouse.back"}}}));
    EXPECT_EQ(first.bindings.at(1), (BindingOverride{"play", "crouch", "pad"}));
    EXPECT_EQ(first.presets.at(0).name, "Zoë's \"best\"");
    EXPECT_EQ(first.presets.at(0).bindings.at(0).bindings.at(0).ms, 250);
    EXPECT_EQ(first.tuning.at(0),
              (Tuning{.action = "look", .device = "keyboard", .sensitivity = 1.5F, .invert_y = true}));
    EXPECT_EQ(first.pad, (PadOptions{0.5F, ConfirmButton::east}));
    EXPECT_EQ(first.calibrations.at(0).calibration.left_stick.centre, (Vec2{0.2F, -0.1F}));
    EXPECT_TRUE(first.wrong_values.empty());
    EXPECT_EQ(parse_settings(to_toml(first)).value(), first);
}

TEST_F(SettingsFile, NeedNotExistAndMakesItsFolder) {
    const SettingsStore store = settings_file((folder / "game" / "one.toml").string());
    EXPECT_EQ(store.load().value(), Settings{});
    const Settings settings{.preset = "../../escape", .presets = {{"../../escape"}}};
    EXPECT_EQ(to_string(store.save(settings)), "");
    EXPECT_EQ(store.load().value(), settings);
    EXPECT_THAT(files(), UnorderedElementsAre("game", "one.toml"));
}

TEST_F(SettingsFile, ThatIsDamagedOrFromTheFutureIsKept) {
    for (const char* text : {"preset = \"torn", "format = 2"}) {
        std::ofstream{path} << text;
        EXPECT_THAT(to_string(settings_file(path).load().errors()), HasSubstr("settings.toml:1:"));
        EXPECT_EQ(to_string(save_settings(new_settings, path)), "");
    }
    EXPECT_EQ(to_string(save_settings(old_settings, path)), "");
    EXPECT_THAT(files(), UnorderedElementsAre("settings.toml", "settings.toml.damaged", "settings.toml.damaged2"));
    EXPECT_EQ(detail::read_file(path + ".damaged").value(), "preset = \"torn");
}

TEST_F(SettingsFile, IsNotReplacedByWhatCouldNotBeLoaded) {
    ASSERT_TRUE(save_settings(old_settings, path).empty());
    EXPECT_THAT(to_string(save_settings({.pad = {.rumble = 9}}, path)), HasSubstr("rumble"));
    EXPECT_THAT(to_string(save_settings(old_settings, folder.string())), HasSubstr("cannot write"));
    EXPECT_EQ(load_settings(path).value(), old_settings);
}

TEST_F(SettingsFile, NeverTakesThePlaceOfAProfile) {
    const std::string profile = "actions.jump = 'button'\nbindings.play.jump = 'key.space'\n";
    std::ofstream{path} << profile;
    EXPECT_THAT(to_string(load_settings(path).errors()), HasSubstr("this is a profile"));
    EXPECT_THAT(to_string(save_settings(new_settings, path)), HasSubstr("this is a profile"));
    EXPECT_EQ(detail::read_file(path).value(), profile);
}

TEST_F(SettingsFile, ThatIsALinkStaysOneEvenBeforeItsFileExists) {
    fs::create_symlink("settings.toml", folder / "link.toml");
    for (const Settings& settings : {old_settings, new_settings}) {
        ASSERT_TRUE(save_settings(settings, (folder / "link.toml").string()).empty());
        EXPECT_TRUE(fs::is_symlink(folder / "link.toml"));
        EXPECT_EQ(load_settings(path).value(), settings);
    }
    fs::create_symlink("loop.toml", folder / "loop.toml");
    EXPECT_THAT(to_string(save_settings(old_settings, (folder / "loop.toml").string())), HasSubstr("cannot write"));
}

TEST_F(SettingsFile, KeepsItsMode) {
    ASSERT_TRUE(save_settings(old_settings, path).empty());
    const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
    fs::permissions(path, mode);
    ASSERT_TRUE(save_settings(new_settings, path).empty());
    EXPECT_EQ(fs::status(path).permissions(), mode);
}

TEST_F(SettingsFile, LosesNothingOfProcessesThatSaveAtOnce) {
    constexpr std::size_t saves = 8;
    std::vector<pid_t> children;
    for (const std::string writer : {"a", "b", "c"}) {
        children.push_back(in_child([&] {
            const SettingsStore store = settings_file(path);
            for (std::size_t i = 0; i < saves; ++i) {
                Settings settings = store.load().value();
                settings.presets.push_back({writer + std::to_string(i)});
                if (!store.save(settings).empty()) return 1;
            }
            return 0;
        }));
    }
    for (const pid_t child : children) EXPECT_EQ(status_of(child), 0);
    EXPECT_EQ(load_settings(path)->presets.size(), children.size() * saves);
    EXPECT_THAT(files(), UnorderedElementsAre("settings.toml"));
}

TEST_F(SettingsFile, SaysWhyItFailedInAPlayersWords) {
    const auto why = [](const Errors& errors) { return errors.at(0).reason + ' ' + errors.at(0).subject; };
    EXPECT_EQ(why(parse_settings("\n[pad").errors()), "problem.damaged 2");
    EXPECT_EQ(why(parse_settings("format = 2").errors()), "problem.newer ");
    EXPECT_EQ(why(parse_settings("pad.rumble = 2")->wrong_values.at(0).errors), "problem.value pad.rumble");
    EXPECT_EQ(why(load_settings(path).errors()), "problem.unreadable ");
    EXPECT_EQ(why(save_settings({}, folder.string())), "problem.unsaved ");
}

// A limit on the size of files stops the write at a chosen byte: by killing the process, or as a full disk does.
TEST_F(SettingsFile, StaysWholeWhenTheWriteStopsHalfWay) {
    ASSERT_TRUE(save_settings(old_settings, path).empty());
    for (const bool killed : {true, false}) {
        const int status = status_of(in_child([&] {
            const rlimit no_core{0, 0};
            const rlimit half{to_toml(new_settings).size() / 2, RLIM_INFINITY};
            setrlimit(RLIMIT_CORE, &no_core);
            setrlimit(RLIMIT_FSIZE, &half);
            (void)std::signal(SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
            return static_cast<int>(save_settings(new_settings, path).size());
        }));
        EXPECT_TRUE(killed ? WIFSIGNALED(status) : WEXITSTATUS(status) == 1);
        EXPECT_EQ(load_settings(path).value(), old_settings);
    }
    EXPECT_THAT(files(), UnorderedElementsAre("settings.toml"));
}

TEST_F(SettingsFile, IsTheOldOrTheNewWheneverTheProcessIsKilled) {
    for (int round = 0; round < 40; ++round) {
        fs::remove(path);
        const pid_t child = in_child([&] {
            while (save_settings(new_settings, path).empty() && save_settings(old_settings, path).empty()) {
            }
            return 1;
        });
        ASSERT_GT(child, 0);
        for (int wait = 0; wait < 600'000 && !fs::exists(path); ++wait)
            std::this_thread::sleep_for(std::chrono::microseconds{100});
        std::this_thread::sleep_for(std::chrono::microseconds{round * 137});
        kill(child, SIGKILL);
        EXPECT_TRUE(WIFSIGNALED(status_of(child)));
        const Result<Settings> left = load_settings(path);
        EXPECT_TRUE(left && (left.value() == old_settings || left.value() == new_settings)) << to_string(left.errors());
    }
}

}  // namespace
}  // namespace tiller
