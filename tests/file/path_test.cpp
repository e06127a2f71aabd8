// Names of files, and saving, on each system's own file system.

#include <gmock/gmock.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <thread>
#include <vector>

#include "tiller/dictionary_file.hpp"
#include "tiller/step_recording.hpp"
#include "tiller/tiller.hpp"
#include "tiller/trace.hpp"

namespace tiller::path_test {
namespace {

namespace fs = std::filesystem;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Paths : public ::testing::Test {
protected:
    Paths() { fs::create_directories(folder); }
    ~Paths() override { fs::remove_all(folder); }

    [[nodiscard]] std::string in_folder(const std::string& name) const { return Path{folder}.text() + '/' + name; }

    [[nodiscard]] std::vector<fs::path> names() const {
        std::vector<fs::path> found;
        for (const auto& entry : fs::directory_iterator{folder}) found.push_back(entry.path().filename());
        return found;
    }

    /// What each function that takes a path says of this one.
    static std::vector<std::string> errors_for(const Path& path) {
        Input input{parse_profile("format = 1\nactions.jump = 'button'").value()};
        return {to_string(load_profile(path).errors()),
                to_string(load_dictionary(path).errors()),
                to_string(load_settings(path).errors()),
                to_string(settings_file(path).load().errors()),
                to_string(save_settings({}, path)),
                to_string(TraceRecorder{input}.save(path)),
                to_string(TraceReplay::from_file(input, path).errors()),
                to_string(StepRecorder::to_file(input, path).errors()),
                to_string(StepReplay{input}.play_file(path))};
    }

    const fs::path folder = fs::temp_directory_path() / ("tiller-paths-" + std::to_string(std::random_device{}()));
    const Settings quiet{.pad = {.rumble = 0.25F}};
};

TEST_F(Paths, TextAndAFilesystemPathNameTheSameFile) {
    const fs::path name = u8"Jos\u00E9 \u5C71 \U0001F3AE.toml";
    ASSERT_EQ(to_string(save_settings(quiet, folder / name)), "");
    EXPECT_THAT(names(), ElementsAre(name));
    EXPECT_EQ(load_settings(in_folder("Jos\xC3\xA9 \xE5\xB1\xB1 \xF0\x9F\x8E\xAE.toml")).value(), quiet);
    EXPECT_EQ(settings_file(folder / name).load().value(), quiet);
}

TEST_F(Paths, OneWithANullCharacterIsAnErrorAndTouchesNoFile) {
    EXPECT_THAT(errors_for(in_folder({"a\0b", 3})), Each(HasSubstr("the path has a null character")));
    EXPECT_THAT(names(), ElementsAre());
}

TEST_F(Paths, AVariableThatIsNotSetIsAnError) {
    const char* const unset = nullptr;
    EXPECT_THAT(to_string(load_profile(unset).errors()), HasSubstr("cannot read the file"));
    EXPECT_THAT(to_string(save_settings({}, unset)), HasSubstr("cannot write the file"));
}

TEST_F(Paths, ASaveReplacesTheFileAndKeepsADamagedOne) {
    const fs::path file = folder / "settings.toml";
    std::ofstream{file} << "[";
    ASSERT_EQ(to_string(save_settings({}, file)), "");
    ASSERT_EQ(to_string(save_settings(quiet, file)), "");
    EXPECT_EQ(load_settings(file).value(), quiet);
    EXPECT_THAT(names(), ::testing::UnorderedElementsAre("settings.toml", "settings.toml.damaged"));
}

#ifdef _WIN32
TEST_F(Paths, WhatIsNotUnicodeIsAnError) {
    for (const char* name : {"Jos\xE9", "\x80", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"})
        EXPECT_THAT(errors_for(in_folder(name)), Each(HasSubstr("not in UTF-8")));
    EXPECT_THAT(errors_for(folder / std::wstring{wchar_t{0xD800}}), Each(HasSubstr("not in UTF-8")));
    EXPECT_THAT(names(), ElementsAre());
}

TEST_F(Paths, ASaveWaitsForAProgramThatHasTheFileOpen) {
    const fs::path file = folder / "settings.toml";
    ASSERT_EQ(to_string(save_settings({}, file)), "");
    std::ifstream scanner{file};
    const std::jthread scanning{[&](const std::stop_token& stop) {
        while (!fs::exists(folder / "settings.toml.new") && !stop.stop_requested()) std::this_thread::yield();
        std::this_thread::sleep_for(std::chrono::milliseconds{100});
        scanner.close();
    }};
    EXPECT_EQ(to_string(save_settings(quiet, file)), "");
    EXPECT_EQ(load_settings(file).value(), quiet);
}

TEST_F(Paths, ASaveGivesUpOnAFileThatStaysOpen) {
    const fs::path file = folder / "settings.toml";
    ASSERT_EQ(to_string(save_settings(quiet, file)), "");
    const std::ifstream holder{file};
    EXPECT_THAT(to_string(save_settings({}, file)), HasSubstr("cannot write the file"));
    EXPECT_EQ(load_settings(file).value(), quiet);
    EXPECT_THAT(names(), ElementsAre("settings.toml"));
}
#elif defined(__linux__)
TEST_F(Paths, AnyBytesMayNameAFile) {
    ASSERT_EQ(to_string(save_settings(quiet, in_folder("Jos\xE9"))), "");
    EXPECT_EQ(load_settings(folder / "Jos\xE9").value(), quiet);
}
#endif

}  // namespace
}  // namespace tiller::path_test
