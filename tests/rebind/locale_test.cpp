// Files under a real locale whose decimal mark is a comma.

#include <gtest/gtest.h>

#include <clocale>
#include <string>

#include "tiller/profile_file.hpp"
#include "tiller/settings_file.hpp"
#include "tiller/trace.hpp"

namespace tiller {
namespace {

/// Reads a profile, settings and a trace, and writes each again.
std::string read_and_write() {
    const char* const toml =
        "format = 1\nactions.move = 'vector'\nbindings.play.move = { control = 'pad.left_stick', curve = 1.5 }";
    const Profile profile = parse_profile(toml).value();
    Input input{profile};
    const TraceRecorder recorder{input};
    TraceReplay player =
        TraceReplay::from_text(input, "tiller-trace 1\n0 connect pad1\n1234.5 pad1.left_stick 0.25 -0.75\n");
    player.frame(std::chrono::seconds{2});
    return to_toml(profile) + to_toml(load_settings("formats/1.toml").value()) + recorder.text() +
           to_string(player.errors());
}

TEST(DecimalComma, ChangesNoByteThatIsReadOrWritten) {
    const std::string usual = read_and_write();
    ASSERT_NE(std::setlocale(LC_ALL, "de_DE.UTF-8"), nullptr) << "run it through ctest, which says where the locale is";
    ASSERT_EQ(std::to_string(1.5), "1,500000");
    EXPECT_EQ(read_and_write(), usual);
    EXPECT_NE(usual.find("0.25 -0.75"), std::string::npos);
}

}  // namespace
}  // namespace tiller
