#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <optional>
#include <string>

#include "platform.hpp"
#include "tally.hpp"
#include "tiller/input.hpp"

namespace conformance {

/// A UI that answers as it is told to. It notes typed text, and each key that goes down as `_`.
class TextField : public tiller::Observer {
public:
    explicit TextField(tiller::Input& input) : input_(input) { input_.add_observer(*this); }
    ~TextField() override { input_.remove_observer(*this); }

    std::optional<tiller::TextInput> wants_text() override { return answer; }
    void on_text(char32_t character) override { seen += character; }
    void on_event(const tiller::Event& event) override {
        if (event.device == tiller::DeviceHandle::keyboard && event.value.x == 1) seen += U'_';
    }

    std::optional<tiller::TextInput> answer;
    std::u32string seen;

private:
    tiller::Input& input_;
};

/// The start that script.txt describes. A wait that runs out throws, which ends the test as a failure.
class Conformance : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Starts again with a new `Input` and a new adapter.
    void restart(const tiller::Profile& profile);
    /// The same for one player with these lines of TOML.
    void restart(const std::string& toml);

    const tiller::Step& frame();
    void wait_until(const std::function<bool()>& done, const std::function<std::string()>& complaint);
    void expect(const std::string& expectation);
    /// Lines as in script.txt.
    void play(const std::string& lines);

    std::optional<tiller::Input> input;
    std::optional<Platform> platform;
    std::optional<Tally> tally;
};

}  // namespace conformance
