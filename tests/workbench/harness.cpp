#include "workbench/harness.hpp"

#include <SDL3/SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

namespace workbench::testing {
namespace {

/// Only a broken test waits this long, so it can afford to suit a very busy machine.
class Deadline {
public:
    [[nodiscard]] bool passed() const { return std::chrono::steady_clock::now() > end_; }

private:
    std::chrono::steady_clock::time_point end_ = std::chrono::steady_clock::now() + std::chrono::seconds{90};
};

SDL_Process* start(const std::vector<std::string>& words) {
    std::vector<const char*> arguments;
    arguments.reserve(words.size() + 1);
    for (const std::string& word : words) arguments.push_back(word.c_str());
    arguments.push_back(nullptr);

    const SDL_PropertiesID how = SDL_CreateProperties();
    SDL_SetPointerProperty(how, SDL_PROP_PROCESS_CREATE_ARGS_POINTER, static_cast<void*>(arguments.data()));
    SDL_SetNumberProperty(how, SDL_PROP_PROCESS_CREATE_STDIN_NUMBER, SDL_PROCESS_STDIO_APP);
    SDL_SetNumberProperty(how, SDL_PROP_PROCESS_CREATE_STDOUT_NUMBER, SDL_PROCESS_STDIO_APP);
    SDL_SetBooleanProperty(how, SDL_PROP_PROCESS_CREATE_STDERR_TO_STDOUT_BOOLEAN, true);
    SDL_Process* process = SDL_CreateProcessWithProperties(how);
    SDL_DestroyProperties(how);
    if (process == nullptr) throw std::runtime_error{"cannot start " + words.front() + ": " + SDL_GetError()};
    return process;
}

/// Adds what the process has printed to `text`, or else waits a moment. False once it has ended.
bool listen(SDL_Process* process, std::string& text) {
    std::array<char, 4096> bytes{};
    SDL_IOStream* output = SDL_GetProcessOutput(process);
    const std::size_t count = SDL_ReadIO(output, bytes.data(), bytes.size());
    text.append(bytes.data(), count);
    if (count != 0) return true;
    if (SDL_GetIOStatus(output) != SDL_IO_STATUS_NOT_READY) return false;
    SDL_Delay(3);
    return true;
}

/// Closes its input, and gives its exit code.
int finish(SDL_Process* process, std::string& text) {
    SDL_CloseIO(SDL_GetProcessInput(process));
    for (const Deadline deadline; listen(process, text);) {
        if (deadline.passed()) SDL_KillProcess(process, true);
    }
    int code = 0;
    SDL_WaitProcess(process, true, &code);
    SDL_DestroyProcess(process);
    return code;
}

std::string first_line_from(const std::vector<std::string>& words) {
    const Outcome outcome = run(words);
    if (outcome.code != 0) throw std::runtime_error{::testing::PrintToString(words) + " failed: " + outcome.output};
    return outcome.output.substr(0, outcome.output.find('\n'));
}

}  // namespace

Outcome run(const std::vector<std::string>& words) {
    Outcome outcome;
    outcome.code = finish(start(words), outcome.output);
    return outcome;
}

ScratchFolder::ScratchFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "tiller workbench XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error{"cannot make " + name};
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Workbench::Workbench(std::vector<std::string> arguments) {
    const auto unless_given = [&arguments](const std::string& flag, const std::string& value) {
        if (std::ranges::count(arguments, flag) == 0) arguments.insert(arguments.end(), {flag, value});
    };
    unless_given("--user-folder", scratch_.path().string());
    unless_given("--samples", "0");
    unless_given("--fps", "60");
    arguments.insert(arguments.begin(), {WORKBENCH_PROGRAM, "--remote"});

    first_line_from({XDOTOOL_PROGRAM, "mousemove", "0", "0"});
    process_ = start(arguments);
    command("read");
    const auto id = SDL_GetNumberProperty(SDL_GetProcessProperties(process_), SDL_PROP_PROCESS_PID_NUMBER, 0);
    window_ = first_line_from({XDOTOOL_PROGRAM, "search", "--sync", "--all", "--onlyvisible", "--pid",
                               std::to_string(id), "--name", "Tiller"});
    focus(true);
}

Workbench::~Workbench() {
    // The X server outlives this test, and would go on holding them in the next.
    std::vector<std::string> release{XDOTOOL_PROGRAM, "mouseup", "1"};
    for (const std::string& name : held_keys_) release.insert(release.end(), {"keyup", name});
    EXPECT_NO_THROW(first_line_from(release));
    if (process_ != nullptr) {
        EXPECT_EQ(quit(), 0) << log_;
    }
}

int Workbench::quit() {
    log_ += std::exchange(unread_, {});
    return finish(std::exchange(process_, nullptr), log_);
}

std::string Workbench::read_line() {
    for (const Deadline deadline; unread_.find('\n') == std::string::npos;) {
        if (!listen(process_, unread_)) throw std::runtime_error{"the workbench has ended:\n" + log_ + unread_};
        if (deadline.passed()) throw std::runtime_error{"the workbench does not answer:\n" + log_ + unread_};
    }
    std::string line = unread_.substr(0, unread_.find('\n') + 1);
    unread_.erase(0, line.size());
    return line;
}

Readings Workbench::command(const std::string& line) {
    SDL_IOprintf(SDL_GetProcessInput(process_), "%s\n", line.c_str());
    std::string answer = read_line();
    for (; !answer.starts_with('='); answer = read_line()) log_ += answer;

    Readings readings;
    std::istringstream words{answer.substr(1)};
    for (std::string name, value; words >> name >> value;) readings[name] = std::strtod(value.c_str(), nullptr);
    return readings;
}

Readings Workbench::read() {
    return command("read");
}

Readings Workbench::wait_until(const std::string& what, const std::function<bool(const Readings&)>& condition) {
    for (const Deadline deadline;;) {
        Readings readings = read();
        if (condition(readings)) return readings;
        if (deadline.passed()) {
            throw std::runtime_error{"waited in vain until " + what + ": " + ::testing::PrintToString(readings) + '\n' +
                                     log_};
        }
    }
}

Readings Workbench::wait_for(const std::string& name, double value) {
    return wait_until(name + " is " + std::to_string(value),
                      [&](const Readings& now) { return now.at(name) == value; });
}

/// A fixed step sees an event only once it has ended, which may be a frame later.
void Workbench::settle() {
    const double later = read("time") + 0.02;
    wait_until("a step has ended", [later](const Readings& now) { return now.at("time") > later; });
}

void Workbench::xdotool(const std::vector<std::string>& arguments) {
    std::vector<std::string> words{XDOTOOL_PROGRAM};
    words.insert(words.end(), arguments.begin(), arguments.end());
    first_line_from(words);
    settle();
}

void Workbench::key(const std::string& name, bool down) {
    std::erase(held_keys_, name);
    if (down) held_keys_.push_back(name);
    xdotool({down ? "keydown" : "keyup", name});
}

void Workbench::tap(const std::string& name) {
    xdotool({"key", name});
}

void Workbench::point_at(int x, int y) {
    xdotool({"mousemove", "--window", window_, std::to_string(x), std::to_string(y)});
}

void Workbench::click(int x, int y) {
    point_at(x, y);
    xdotool({"click", "1"});
}

void Workbench::focus(bool focused) {
    xdotool({"windowfocus", focused ? window_ : first_line_from({XDOTOOL_PROGRAM, "search", "--maxdepth", "0", ""})});
    wait_for("focused", focused ? 1 : 0);
}

void Workbench::plug_pad(SDL_GamepadType type) {
    command("plug " + std::to_string(type));
    wait_for("pads", 1);
    settle();
}

void Workbench::unplug_pad() {
    command("unplug");
    wait_for("pads", 0);
    settle();
}

void Workbench::button(SDL_GamepadButton which, bool down) {
    command("button " + std::to_string(which) + (down ? " 1" : " 0"));
    settle();
}

void Workbench::tap(SDL_GamepadButton which) {
    button(which, true);
    button(which, false);
}

void Workbench::axis(SDL_GamepadAxis which, double level) {
    // A trigger takes its joystick axis's whole range.
    const double share = which >= SDL_GAMEPAD_AXIS_LEFT_TRIGGER ? (2 * level) - 1 : level;
    const long raw = std::lround(share * (share < 0 ? -SDL_JOYSTICK_AXIS_MIN : SDL_JOYSTICK_AXIS_MAX));
    command("axis " + std::to_string(which) + ' ' + std::to_string(raw));
    settle();
}

}  // namespace workbench::testing
