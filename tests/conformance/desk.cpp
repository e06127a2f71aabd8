#include "desk.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <sstream>
#include <stdexcept>

#include "keys.hpp"
#include "platform.hpp"

namespace conformance::desk {
namespace {

// Gives the first line of its output.
std::string run(const std::string& command) {
    // The mock devices are for this program alone.
    std::FILE* output =
        popen(("LD_PRELOAD= timeout 60 " + command).c_str(), "r");  // NOLINT(bugprone-command-processor)
    if (output == nullptr) throw std::runtime_error{"cannot start " + command};
    std::string text;
    for (int c = std::fgetc(output); c != EOF; c = std::fgetc(output)) text += static_cast<char>(c);
    if (pclose(output) != 0) throw std::runtime_error{"failed: " + command};
    return text.substr(0, text.find('\n'));
}

const std::string& window() {
    static const std::string id = [] {
        Platform::open_window(640, 480);
        return run(std::string{"xdotool search --sync --onlyvisible --name "} + window_title);
    }();
    return id;
}

void tell_devices(const std::string& line) {
    const char* descriptor = std::getenv("MOCK_DEVICES");
    if (descriptor == nullptr) throw std::runtime_error{"run this through CTest, or under mock_devices.py"};
    const int socket = std::stoi(descriptor);
    const std::string message = line + '\n';
    char done = 0;
    if (write(socket, message.data(), message.size()) < 0 || read(socket, &done, 1) != 1) {
        throw std::runtime_error{"the mock devices refused: " + line};
    }
}

}  // namespace

void open() {
    window();
}

void xdotool(std::string arguments) {
    const std::string placeholder = "WINDOW";
    for (std::size_t at = 0; (at = arguments.find(placeholder)) != std::string::npos;) {
        arguments.replace(at, placeholder.size(), window());
    }
    run("xdotool " + arguments);
}

std::string keycode(const std::string& name) {
    const auto key = std::ranges::find(keys, name, &Key::name);
    if (key == keys.end()) throw std::runtime_error{"no key is called " + name};
    // X adds 8 to Linux's number. A single digit would be taken for the key that types it.
    return '0' + std::to_string(key->code + 8);
}

void use_layout(const std::string& layout) {
    run("setxkbmap " + layout);
}

void perform(const std::string& line) {
    static const std::map<std::string, std::string> buttons{
        {"left", "1"}, {"middle", "2"}, {"right", "3"}, {"back", "8"}, {"forward", "9"}};
    static const std::map<std::string, std::string> notches{{"up", "4"}, {"down", "5"}, {"left", "6"}, {"right", "7"}};

    std::istringstream words{line};
    std::string verb;
    std::string how;
    std::string what;
    std::getline(words >> verb >> how >> std::ws, what);

    if (verb == "key") {
        xdotool("key" + how + ' ' + keycode(what));
    } else if (verb == "mouse") {
        xdotool(how == "to" ? "mousemove --window WINDOW " + what : "mouse" + how + ' ' + buttons.at(what));
    } else if (verb == "wheel") {
        xdotool("click " + notches.at(how));
    } else if (verb == "focus") {
        xdotool(how == "away" ? "windowfocus 0" : "windowfocus WINDOW");
    } else {
        tell_devices(line);
    }
}

}  // namespace conformance::desk
