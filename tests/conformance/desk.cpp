#include "desk.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>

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

// Hands a line to the program whose descriptor that variable names.
void tell(const char* variable, const std::string& line) {
    const char* descriptor = std::getenv(variable);
    if (descriptor == nullptr) throw std::runtime_error{"run this through CTest, or under mock_devices.py"};
    const int socket = std::stoi(descriptor);
    const std::string message = line + '\n';
    char done = 0;
    if (write(socket, message.data(), message.size()) < 0 || read(socket, &done, 1) != 1) {
        throw std::runtime_error{variable + (" refused: " + line)};
    }
}

const std::string& x11_window() {
    static const std::string id = run(std::string{"xdotool search --sync --onlyvisible --name "} + window_title);
    return id;
}

std::string x11_keycode(const std::string& name) {
    const auto key = std::ranges::find(keys(), name, &Key::name);
    if (key == keys().end()) throw std::runtime_error{"no key is called " + name};
    // X adds 8 to Linux's number. A single digit would be taken for the key that types it.
    return '0' + std::to_string(key->linux_code + 8);
}

std::string x11_command(const std::string& line) {
    static const std::map<std::string, std::string> buttons{
        {"left", "1"}, {"middle", "2"}, {"right", "3"}, {"back", "8"}, {"forward", "9"}};
    static const std::map<std::string, std::string> notches{{"up", "4"}, {"down", "5"}, {"left", "6"}, {"right", "7"}};

    std::istringstream words{line};
    const auto next = [&] {
        std::string word;
        words >> word;
        return word;
    };
    const std::string verb = next();
    const std::string how = next();

    if (verb == "key") {
        std::string command = how == "tap" ? "xdotool key --delay 2" : "xdotool key" + how;
        for (std::string name; words >> name;) command += ' ' + x11_keycode(name);
        return command;
    }
    if (verb == "layout") return "setxkbmap " + how;
    if (verb == "wheel") return "xdotool click " + notches.at(how);
    if (verb == "focus") return "xdotool windowfocus " + (how == "away" ? "0" : x11_window());

    const std::string what = next();
    std::string rest;
    std::getline(words, rest);
    if (verb == "window") {
        return "xdotool windowmove " + x11_window() + ' ' + how + ' ' + what + " windowsize " + x11_window() + rest;
    }
    if (how == "to") return "xdotool mousemove --window " + x11_window() + ' ' + what + rest;
    if (how == "by") return "xdotool mousemove_relative -- " + what + rest;
    return "xdotool mouse" + how + ' ' + buttons.at(what);
}

}  // namespace

void open() {
    static bool is_open = false;
    if (!is_open) Platform::open_window(640, 480);
    is_open = true;
}

bool on_wayland() {
    return std::getenv("WAYLAND_DESK") != nullptr;
}

const std::vector<Key>& keys() {
    static const std::vector<Key> all = [] {
        std::vector<Key> found;
        std::ifstream file{"keys.txt"};
        for (std::string word; file >> word;) {
            const std::size_t equals = word.find('=');
            if (equals != std::string::npos)
                found.push_back({word.substr(0, equals), std::stoi(word.substr(equals + 1))});
        }
        return found;
    }();
    return all;
}

void perform(const std::string& line) {
    static const std::set<std::string> desktop_verbs{"key", "layout", "mouse", "wheel", "focus", "window"};
    if (!desktop_verbs.contains(line.substr(0, line.find(' ')))) {
        tell("MOCK_DEVICES", line);
    } else if (on_wayland()) {
        tell("WAYLAND_DESK", line);
    } else {
        run(x11_command(line));
    }
}

}  // namespace conformance::desk
