#include "page.hpp"

#include <emscripten/em_js.h>

#include "tiller/result.hpp"

// clang-format off
EM_JS_DEPS(tiller_page, "$JSEvents,$UTF8ToString,$stringToUTF8");

EM_JS(bool, tiller_page_is_open, (), {
    return !!Module.tillerPage;
});

EM_JS(bool, tiller_page_open, (const char* selector), {
    const canvas = document.querySelector(UTF8ToString(selector));
    if (!canvas) return false;
    const page = Module.tillerPage = {canvas, closing: new AbortController(), others: [...JSEvents.eventHandlers]};
    const on = (target, type, listener) =>
        target.addEventListener(type, listener, {capture: true, signal: page.closing.signal});

    // The mouse events that follow a tap come without pointer events of their own.
    on(window, "touchstart", () => { page.finger = true; });
    on(window, "pointerdown", () => { page.finger = false; });
    on(window, "pointermove", (event) => { if (event.pointerType === "mouse") page.finger = false; });

    on(canvas, "contextmenu", (event) => { if (page.keepMenu) event.preventDefault(); });

    // A key or a press proves that the player is here, whatever the browser says.
    page.focused = document.hasFocus();
    on(window, "blur", (event) => { if (event.target === window) page.focused = false; });
    on(window, "focus", (event) => { if (event.target === window) page.focused = true; });
    on(window, "keydown", () => { page.focused = true; });

    page.lock = async () => {
        if (!page.wantsLock || document.pointerLockElement === canvas) return;
        const ask = async (options) => canvas.requestPointerLock(options);
        await ask({unadjustedMovement: true})
            .catch((error) => error.name === "NotSupportedError" && ask())
            .catch(() => {});  // Any other refusal lasts only until the next click.
        if (!page.wantsLock && document.pointerLockElement === canvas) document.exitPointerLock();
    };
    on(canvas, "mousedown", () => { if (!page.finger) page.lock(); });

    page.character = (text) => [...text].length === 1 ? text.toLowerCase().codePointAt(0) : 0;
    // A frame of another origin may not ask. The layout is then learnt from the keys as they are pressed.
    const askLayout = () => navigator.keyboard?.getLayoutMap?.().then((layout) => {
        page.layout = layout;
        page.layoutIsNews = true;
    }, () => {});
    on(window, "focus", (event) => { if (event.target === window) askLayout(); });
    askLayout();

    page.handheld = matchMedia("(pointer: coarse)");
    page.motion = [];
    page.onMotion = (event) => { if (page.motion.length < 256) page.motion.push(event); };
    // Safari gives motion only to a page that asks during a tap. It remembers the answer.
    on(window, "touchend", () => {
        if (page.wantsMotion) globalThis.DeviceMotionEvent?.requestPermission?.().catch(() => {});
    });
    return true;
});

EM_JS(void, tiller_page_own_new_callbacks, (), {
    const page = Module.tillerPage;
    page.callbacks = JSEvents.eventHandlers.filter((handler) => !page.others.includes(handler));
});

EM_JS(void, tiller_page_close, (), {
    const page = Module.tillerPage;
    page.closing.abort();
    for (const callback of page.callbacks) {
        const index = JSEvents.eventHandlers.indexOf(callback);
        if (index >= 0) JSEvents._removeHandler(index);
    }
    Module.tillerPage = null;
});

EM_JS(bool, tiller_page_has_focus, (), {
    if (document.hidden || !Module.tillerPage.focused) return false;
    let element = document.activeElement;
    while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return !element?.matches(":read-write, select, iframe");
});

EM_JS(void, tiller_page_take_focus, (), {
    const page = Module.tillerPage;
    if (document.activeElement !== page.canvas) document.activeElement?.blur();
    window.focus();
    page.canvas.focus({preventScroll: true});
    page.focused = true;
});

EM_JS(void, tiller_page_canvas_box, (float* out), {
    const canvas = Module.tillerPage.canvas;
    const outer = canvas.getBoundingClientRect();
    const style = getComputedStyle(canvas);
    const inset = (side) => parseFloat(style["border" + side + "Width"]) + parseFloat(style["padding" + side]) || 0;
    HEAPF32.set([outer.left + inset("Left"), outer.top + inset("Top"),
                 Math.max(0, outer.width - inset("Left") - inset("Right")),
                 Math.max(0, outer.height - inset("Top") - inset("Bottom"))], out >>> 2);
});

EM_JS(void, tiller_page_lock_pointer, (bool on), {
    const page = Module.tillerPage;
    if (!!on === !!page.wantsLock) return;
    page.wantsLock = !!on;
    if (on) page.lock();
    else if (document.pointerLockElement === page.canvas) document.exitPointerLock();
});

EM_JS(bool, tiller_page_pointer_locked, (), {
    return document.pointerLockElement === Module.tillerPage.canvas;
});

EM_JS(void, tiller_page_keep_context_menu, (bool keep), {
    Module.tillerPage.keepMenu = keep;
});

EM_JS(bool, tiller_page_event_is_on_canvas, (), {
    return window.event.composedPath().includes(Module.tillerPage.canvas);
});

EM_JS(bool, tiller_page_event_is_from_finger, (), {
    return !!Module.tillerPage.finger;
});

EM_JS(bool, tiller_page_event_names_its_button, (), {
    return window.event.which !== 0;
});

EM_JS(int, tiller_page_event_character, (), {
    const event = window.event;
    if (event.altKey || event.isComposing || event.getModifierState("AltGraph")) return 0;
    return Module.tillerPage.character(event.key);
});

EM_JS(int, tiller_page_event_text, (), {
    const event = window.event;
    // AltGr comes as Ctrl and Alt on Windows, and Option types on a Mac.
    const shortcut = event.metaKey || (!event.getModifierState("AltGraph") && event.ctrlKey) ||
                     (!event.getModifierState("AltGraph") && event.altKey && !tiller_page_is_apple());
    return !shortcut && !event.isComposing && [...event.key].length === 1 ? event.key.codePointAt(0) : 0;
});

EM_JS(int, tiller_page_event_wheel_ticks, (bool vertical), {
    const event = window.event;
    // An event made by a script has no wheel behind it, and fills these in with its pixels.
    return event.isTrusted ? (vertical ? event.wheelDeltaY : -event.wheelDeltaX) : 0;
});

EM_JS(bool, tiller_page_is_apple, (), {
    return ["Mac", "iP"].some((start) => navigator.platform.startsWith(start));
});

EM_JS(bool, tiller_page_is_firefox, (), {
    return navigator.userAgent.includes("Firefox/");
});

EM_JS(bool, tiller_page_take_layout_news, (), {
    const news = !!Module.tillerPage.layoutIsNews;
    Module.tillerPage.layoutIsNews = false;
    return news;
});

EM_JS(int, tiller_page_layout_character, (const char* code), {
    const page = Module.tillerPage;
    return page.character(page.layout.get(UTF8ToString(code)) ?? "");
});

EM_JS(int, tiller_page_sample_pads, (), {
    const page = Module.tillerPage;
    try {
        page.pads = navigator.getGamepads();
    } catch {
        page.pads = [];  // The page is not secure, or is a frame that was not allowed pads.
    }
    return page.pads.length;
});

EM_JS(bool, tiller_page_read_pad, (int port, char* id, int id_size, bool* standard), {
    const pad = Module.tillerPage.pads[port];
    if (!pad?.connected) return false;
    stringToUTF8(pad.id, id, id_size);
    HEAPU8[standard] = pad.mapping === "standard";
    return true;
});

EM_JS(int, tiller_page_read_axes, (int port, float* out, int room), {
    const axes = Module.tillerPage.pads[port].axes.slice(0, room);
    HEAPF32.set(axes, out >>> 2);
    return axes.length;
});

EM_JS(int, tiller_page_read_buttons, (int port, float* values, bool* pressed, int room), {
    const buttons = Module.tillerPage.pads[port].buttons.slice(0, room);
    buttons.forEach((button, number) => {
        HEAPF32[(values >>> 2) + number] = button.value;
        HEAPU8[pressed + number] = button.pressed;
    });
    return buttons.length;
});

EM_JS(void, tiller_page_rumble, (int port, float low, float high, float left, float right, double duration), {
    const motors = Module.tillerPage.pads[port]?.vibrationActuator;
    const effect = {duration, strongMagnitude: low, weakMagnitude: high};
    let played;
    if ((left > 0 || right > 0) && motors?.effects?.includes("trigger-rumble")) {
        played = motors.playEffect("trigger-rumble", {...effect, leftTrigger: left, rightTrigger: right});
    } else {
        played = low > 0 || high > 0 ? motors?.playEffect("dual-rumble", effect) : motors?.reset();
    }
    played?.catch(() => {});  // The pad has no such motors, or the tab is hidden.
});

EM_JS(bool, tiller_page_is_handheld, (), {
    return !!globalThis.DeviceMotionEvent && Module.tillerPage.handheld.matches;
});

EM_JS(void, tiller_page_listen_to_motion, (bool on), {
    const page = Module.tillerPage;
    page.wantsMotion = !!on;
    page.motion.length = 0;
    if (on) addEventListener("devicemotion", page.onMotion, {signal: page.closing.signal});
    else removeEventListener("devicemotion", page.onMotion);
});

EM_JS(double, tiller_page_take_motion, (float* out), {
    const event = Module.tillerPage.motion.shift();
    if (!event) return -1;
    const turn = event.rotationRate;
    const force = event.accelerationIncludingGravity;
    HEAPF32.set([turn?.alpha, turn?.beta, turn?.gamma, force?.x, force?.y, force?.z].map((n) => n ?? NaN), out >>> 2);
    return event.timeStamp;
});

EM_JS(int, tiller_page_screen_angle, (), {
    // Where both exist, only the older counts from the way up that an iPad's sensors have.
    return window.orientation ?? screen.orientation?.angle ?? 0;
});
// clang-format on

namespace tiller::detail::page {

void open(const char* canvas, const std::function<void()>& listen) {
    if (tiller_page_is_open()) fail("there is a tiller::Web already; destroy it before making another");
    if (!tiller_page_open(canvas)) {
        fail(std::string{"the page has no element '"} + canvas + "'; give tiller::Web your canvas's CSS selector");
    }
    listen();
    tiller_page_own_new_callbacks();
}

void close() {
    lock_pointer(false);
    tiller_page_close();
}

bool has_focus() {
    return tiller_page_has_focus();
}

void take_focus() {
    tiller_page_take_focus();
}

Box canvas_box() {
    std::array<float, 4> box{};
    tiller_page_canvas_box(box.data());
    return {{box[0], box[1]}, {box[2], box[3]}};
}

void lock_pointer(bool on) {
    tiller_page_lock_pointer(on);
}

bool pointer_locked() {
    return tiller_page_pointer_locked();
}

void keep_context_menu(bool keep) {
    tiller_page_keep_context_menu(keep);
}

bool event_is_on_canvas() {
    return tiller_page_event_is_on_canvas();
}

bool event_is_from_finger() {
    return tiller_page_event_is_from_finger();
}

bool event_names_its_button() {
    return tiller_page_event_names_its_button();
}

char32_t event_character() {
    return static_cast<char32_t>(tiller_page_event_character());
}

char32_t event_text() {
    return static_cast<char32_t>(tiller_page_event_text());
}

Vec2 event_wheel_ticks() {
    return {static_cast<float>(tiller_page_event_wheel_ticks(false)),
            static_cast<float>(tiller_page_event_wheel_ticks(true))};
}

bool is_apple() {
    return tiller_page_is_apple();
}

bool is_firefox() {
    return tiller_page_is_firefox();
}

bool take_layout_news() {
    return tiller_page_take_layout_news();
}

char32_t layout_character(const std::string& code) {
    return static_cast<char32_t>(tiller_page_layout_character(code.c_str()));
}

int sample_pads() {
    return tiller_page_sample_pads();
}

std::optional<PadReport> read_pad(int port) {
    PadReport pad;
    if (!tiller_page_read_pad(port, pad.id.data(), static_cast<int>(pad.id.size()), &pad.standard)) return std::nullopt;
    pad.axis_count = tiller_page_read_axes(port, pad.axes.data(), joy::axis_count);
    pad.button_count = tiller_page_read_buttons(port, pad.values.data(), pad.pressed.data(), joy::button_count);
    return pad;
}

void rumble(int port, const MotorCommand& command) {
    tiller_page_rumble(port, command.low, command.high, command.left_trigger, command.right_trigger,
                       to_seconds(command.lease) * 1000);
}

bool is_handheld() {
    return tiller_page_is_handheld();
}

void listen_to_motion(bool on) {
    tiller_page_listen_to_motion(on);
}

std::optional<MotionSample> take_motion() {
    std::array<float, 6> numbers{};
    const double milliseconds = tiller_page_take_motion(numbers.data());
    if (milliseconds < 0) return std::nullopt;
    const auto three = [&](std::size_t at) {
        const Vec3 value{numbers[at], numbers[at + 1], numbers[at + 2]};
        return std::isnan(value.x + value.y + value.z) ? std::nullopt : std::optional{value};
    };
    return MotionSample{to_time(milliseconds), three(0), three(3)};
}

int screen_quarters() {
    return tiller_page_screen_angle() / 90;
}

}  // namespace tiller::detail::page
