#include "tiller/glfw.hpp"

#include <cassert>
#include <map>
#include <optional>
#include <vector>

#include "../common/controls.hpp"
#include "chain.hpp"
#include "joysticks.hpp"
#include "keyboard.hpp"
#include "mouse.hpp"
#include "tiller/detail/mappings.hpp"

namespace tiller {
namespace {

template <class... Arguments>
using WindowCallback = void (*)(GLFWwindow*, Arguments...);

// Such as `glfwSetKeyCallback`.
template <class... Arguments>
using Setter = WindowCallback<Arguments...> (*)(GLFWwindow*, WindowCallback<Arguments...>);

}  // namespace

struct Glfw::Backend {
    Backend(Input& fed, GLFWwindow* watched);
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    ~Backend() { std::erase(live, this); }

    void on_key(int number, int scancode, int action, int modifiers);
    void on_character(unsigned character);
    void on_button(int number, int action, int /*modifiers*/) { mouse.button(number, action == GLFW_PRESS); }
    void on_cursor(double x, double y) { mouse.moved(x, y); }
    void on_enter(int entered) { mouse.crossed_edge(entered == GLFW_TRUE); }
    void on_scroll(double x, double y) { mouse.wheel(x, y); }
    void on_move(int x, int y) { mouse.window_moved(x, y); }
    void on_size(int /*width*/, int /*height*/);
    void on_focus(int focused);
    void read_size();
    void read_layout();

    template <auto handler, class... Arguments>
    void listen(Setter<Arguments...> set);
    static void listen_to_joysticks();

    // GLFW's callbacks carry no pointer of ours, and the window's user pointer is the game's.
    static inline std::vector<Backend*> live;

    GLFWwindow* window;
    Pump pump;
    detail::GlfwMouse mouse;
    detail::GlfwJoysticks joysticks;
    KeyboardLayout layout;
    bool shifted = false;  // The latest key came with Shift, and without Alt.
};

template <auto handler, class... Arguments>
void Glfw::Backend::listen(Setter<Arguments...> set) {
    using Callback = WindowCallback<Arguments...>;
    static std::map<GLFWwindow*, detail::CallbackChain<Callback>> chains;
    const Callback own = [](GLFWwindow* source, Arguments... arguments) {
        auto& chain = chains.at(source);
        for (Backend* backend : live) {
            if (backend->window == source && chain.first_pass()) (backend->*handler)(arguments...);
        }
        chain.pass_on(source, arguments...);
    };
    chains.try_emplace(window).first->second.installed(own, set(window, own));
}

void Glfw::Backend::listen_to_joysticks() {
    static detail::CallbackChain<GLFWjoystickfun> chain;
    const GLFWjoystickfun own = [](int jid, int event) {
        for (Backend* backend : live) backend->joysticks.plugged(jid, event == GLFW_CONNECTED);
        chain.pass_on(jid, event);
    };
    chain.installed(own, glfwSetJoystickCallback(own));
}

Glfw::Backend::Backend(Input& fed, GLFWwindow* watched)
    : window(watched), pump(fed, detail::steady_now), mouse(pump, window), joysticks(pump), layout(fed.layout()) {
    live.push_back(this);
    listen<&Backend::on_key>(glfwSetKeyCallback);
    listen<&Backend::on_character>(glfwSetCharCallback);
    listen<&Backend::on_button>(glfwSetMouseButtonCallback);
    listen<&Backend::on_cursor>(glfwSetCursorPosCallback);
    listen<&Backend::on_enter>(glfwSetCursorEnterCallback);
    listen<&Backend::on_scroll>(glfwSetScrollCallback);
    listen<&Backend::on_move>(glfwSetWindowPosCallback);
    listen<&Backend::on_size>(glfwSetWindowSizeCallback);
    listen<&Backend::on_focus>(glfwSetWindowFocusCallback);
    listen_to_joysticks();

    read_size();
    const bool has_keyboard = glfwGetWindowAttrib(window, GLFW_FOCUSED) == GLFW_TRUE;
    // On Wayland, asking for a key's name crashes until the keymap has come, as it does ahead of the focus.
    if (has_keyboard || !detail::glfw_on_wayland()) read_layout();
    // A hidden window has no focus to lose.
    const bool focused = has_keyboard || glfwGetWindowAttrib(window, GLFW_VISIBLE) != GLFW_TRUE;
    if (focused != fed.focused()) pump.push(Focus{focused});
}

void Glfw::Backend::on_key(int number, int scancode, int action, int modifiers) {
    shifted = (modifiers & (GLFW_MOD_SHIFT | GLFW_MOD_ALT)) == GLFW_MOD_SHIFT;
    const std::optional<Control> key = detail::glfw_key(number, scancode);
    if (!key || action == GLFW_REPEAT) return;
    read_layout();
    // macOS gives Caps Lock's light in place of the key, so each change is a tap.
    const bool tap = detail::glfw_on_macos && number == GLFW_KEY_CAPS_LOCK;
    if (tap || action == GLFW_PRESS) pump.push({unstamped, DeviceHandle::keyboard, *key, {1}});
    if (tap || action == GLFW_RELEASE) pump.push({unstamped, DeviceHandle::keyboard, *key, {0}});
}

void Glfw::Backend::on_character(unsigned character) {
    if (shifted) pump.learn_shifted(character);
    pump.push_text(char32_t{character});
}

void Glfw::Backend::on_size(int /*width*/, int /*height*/) {
    mouse.window_resized();
    read_size();
}

void Glfw::Backend::read_size() {
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window, &width, &height);
    pump.push(Resize{{static_cast<float>(width), static_cast<float>(height)}});
}

// GLFW lets go of the keys after it reports lost focus, by when `Input` has cancelled them.
void Glfw::Backend::on_focus(int focused) {
    pump.push(Focus{focused == GLFW_TRUE});
    if (focused != GLFW_TRUE) return;
    read_layout();
    joysticks.focus_gained();
}

// GLFW does not announce a new layout, so it is looked at whenever it could matter.
void Glfw::Backend::read_layout() {
    const KeyboardLayout current = detail::glfw_layout();
    if (current == layout) return;
    layout = current;
    pump.push(layout);
}

Glfw::Glfw(Input& input, GLFWwindow* window) {
    assert(window != nullptr && "make the adapter after glfwCreateWindow has succeeded");
    backend_ = std::make_unique<Backend>(input, window);
}

Glfw::~Glfw() = default;

const Step& Glfw::frame() {
    backend_->mouse.before_frame();
    backend_->joysticks.poll();
    return backend_->pump.frame();
}

std::optional<int> Glfw::joystick(DeviceHandle device) const {
    return backend_->joysticks.jid_of(device);
}

Errors Glfw::load_mappings(const Path& path) {
    const detail::Mappings mappings = detail::read_mappings(path);
    glfwUpdateGamepadMappings(mappings.text.c_str());
    backend_->joysticks.list_changed();
    return mappings.errors;
}

}  // namespace tiller
