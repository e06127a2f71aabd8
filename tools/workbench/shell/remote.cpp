#include "shell/remote.hpp"

#include <SDL3/SDL.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

#include <array>
#include <iostream>
#include <limits>
#include <optional>
#include <sstream>
#include <stdexcept>

#include "shell/shell.hpp"

namespace workbench {
namespace {

/// What has come on standard input, without waiting for more. At its end there is no string.
std::optional<std::string> read_input() {
    std::array<char, 256> bytes{};
#ifdef _WIN32
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD count = 0;
    if (PeekNamedPipe(input, nullptr, 0, nullptr, &count, nullptr) && count == 0) return "";
    if (!ReadFile(input, bytes.data(), DWORD{bytes.size()}, &count, nullptr)) count = 0;
#else
    if (pollfd input{.fd = STDIN_FILENO, .events = POLLIN}; poll(&input, 1, 0) <= 0) return "";
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
#endif
    if (count <= 0) return std::nullopt;
    return std::string(bytes.data(), static_cast<std::size_t>(count));
}

SDL_Joystick* plug(int type) {
    // SDL tells a pad's family by its USB ids.
    constexpr std::array<Uint16, 2> xbox{0x045e, 0x02ea};
    constexpr std::array<Uint16, 2> playstation{0x054c, 0x09cc};
    constexpr std::array<Uint16, 2> nintendo{0x057e, 0x2009};
    auto ids = xbox;
    if (type == SDL_GAMEPAD_TYPE_PS4 || type == SDL_GAMEPAD_TYPE_PS5) ids = playstation;
    if (type == SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_PRO) ids = nintendo;

    SDL_VirtualJoystickDesc pad;
    SDL_INIT_INTERFACE(&pad);
    pad.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    pad.vendor_id = ids[0];
    pad.product_id = ids[1];
    pad.naxes = SDL_GAMEPAD_AXIS_COUNT;
    pad.nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1;
    pad.name = "Test Pad";
    return SDL_OpenJoystick(SDL_AttachVirtualJoystick(&pad));
}

}  // namespace

void Remote::serve(const Shell& shell) {
    if (std::exchange(answer_due_, false)) {
        std::cout.precision(std::numeric_limits<double>::max_digits10);
        std::cout << '=';
        for (const Reading& reading : shell.readings()) std::cout << ' ' << reading.name << ' ' << reading.value;
        std::cout << '\n' << std::flush;
    }

    const std::optional<std::string> text = read_input();
    if (SDL_Event quit{.type = SDL_EVENT_QUIT}; !text) {
        SDL_PushEvent(&quit);
        return;
    }
    unread_ += *text;
    if (const std::size_t end = unread_.find('\n'); end != std::string::npos) {
        obey(unread_.substr(0, end));
        unread_.erase(0, end + 1);
        answer_due_ = true;
    }
}

void Remote::obey(const std::string& line) {
    std::string verb;
    int which = 0;
    int level = 0;
    std::istringstream{line} >> verb >> which >> level;

    bool done = verb == "read";
    if (verb == "plug" && pad_ == nullptr) {
        pad_ = plug(which);
        done = pad_ != nullptr;
    } else if (verb == "unplug") {
        done = SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad_));
        SDL_CloseJoystick(std::exchange(pad_, nullptr));
    } else if (verb == "button") {
        done = SDL_SetJoystickVirtualButton(pad_, which, level != 0);
    } else if (verb == "axis") {
        done = SDL_SetJoystickVirtualAxis(pad_, which, static_cast<Sint16>(level));
    }
    if (!done) throw std::runtime_error{"tiller-workbench: cannot do '" + line + "'. " + SDL_GetError()};
}

}  // namespace workbench
