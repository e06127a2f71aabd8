#include "tiller/web.hpp"

#include <emscripten/html5.h>

#include "claims.hpp"
#include "keyboard.hpp"
#include "motion.hpp"
#include "pads.hpp"
#include "page.hpp"
#include "pointer.hpp"
#include "tiller/pump.hpp"

namespace tiller {

namespace page = detail::page;

class Web::Backend {
public:
    Backend(Input& input, const char* canvas)
        : input_(input),
          pump_(input, [] { return page::to_time(emscripten_performance_now()); }),
          claims_(input),
          focused_(input.focused()) {
        page::open(canvas, [&] { listen(canvas); });
        update_size();
        update_focus();
    }
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;

    ~Backend() {
        pads_.disconnect_all();
        motion_.offer(false);
        pump_.push(PointerLock{false});
        pump_.push(Focus{false});
        page::close();
    }

    // Nothing reports a canvas's new size, nor that a focused text field was removed, so a frame asks.
    const Step& frame() {
        update_size();
        update_focus();
        if (page::pointer_locked() != input_.pointer_locked()) pump_.push(PointerLock{page::pointer_locked()});
        keyboard_.before_frame();
        pads_.poll();
        motion_.poll();
        motion_.offer(page::is_handheld());
        const Step& step = pump_.frame();
        pads_.write(input_.motor_commands());
        motion_.run();
        return step;
    }

    [[nodiscard]] std::optional<int> gamepad_index(DeviceHandle device) const { return pads_.index_of(device); }

    void use_timestamps(bool on) { pump_.use_timestamps(on); }

private:
    /// Makes an html5.h callback of a member function. Each tells whether to keep its event from the browser.
    template <auto handler, class DomEvent>
    static bool call(int type, const DomEvent* event, void* self) {
        return (static_cast<Backend*>(self)->*handler)(type, *event);
    }

    void listen(const char* canvas) {
        // The page can keep a press from the game by stopping it, but never a release.
        constexpr bool after_the_page = false;
        constexpr bool before_the_page = true;
        const char* window = EMSCRIPTEN_EVENT_TARGET_WINDOW;

        emscripten_set_keydown_callback(window, this, after_the_page, call<&Backend::on_key>);
        emscripten_set_keyup_callback(window, this, before_the_page, call<&Backend::on_key>);
        emscripten_set_mousedown_callback(canvas, this, after_the_page, call<&Backend::on_mouse>);
        emscripten_set_mouseup_callback(window, this, before_the_page, call<&Backend::on_mouse>);
        emscripten_set_mousemove_callback(window, this, before_the_page, call<&Backend::on_mouse>);
        emscripten_set_mouseleave_callback(canvas, this, after_the_page, call<&Backend::on_mouse>);
        emscripten_set_wheel_callback(canvas, this, after_the_page, call<&Backend::on_wheel>);
        emscripten_set_touchstart_callback(canvas, this, after_the_page, call<&Backend::on_touch>);
        emscripten_set_touchmove_callback(canvas, this, before_the_page, call<&Backend::on_touch>);
        emscripten_set_touchend_callback(canvas, this, before_the_page, call<&Backend::on_touch>);
        emscripten_set_touchcancel_callback(canvas, this, before_the_page, call<&Backend::on_touch>);
        // A hidden tab has no frames, so these cannot wait for one.
        emscripten_set_focus_callback(window, this, before_the_page, call<&Backend::on_focus<EmscriptenFocusEvent>>);
        emscripten_set_blur_callback(window, this, before_the_page, call<&Backend::on_focus<EmscriptenFocusEvent>>);
        emscripten_set_visibilitychange_callback(this, before_the_page,
                                                 call<&Backend::on_focus<EmscriptenVisibilityChangeEvent>>);
    }

    bool on_key(int type, const EmscriptenKeyboardEvent& event) {
        update_focus();
        if (!focused_) return false;
        return type == EMSCRIPTEN_EVENT_KEYDOWN ? keyboard_.key_down(event) : keyboard_.key_up(event);
    }

    bool on_mouse(int type, const EmscriptenMouseEvent& event) {
        if (page::event_is_from_finger()) return false;
        keyboard_.check_modifiers(detail::HeldModifiers::of(event), page::to_time(event.timestamp));
        switch (type) {
            case EMSCRIPTEN_EVENT_MOUSEDOWN: take_focus(); return pointer_.mouse_down(event);
            case EMSCRIPTEN_EVENT_MOUSEUP: return pointer_.mouse_up(event);
            case EMSCRIPTEN_EVENT_MOUSELEAVE: pointer_.mouse_left(event); return false;
            default: pointer_.mouse_move(event); return false;
        }
    }

    bool on_wheel(int /*type*/, const EmscriptenWheelEvent& event) { return focused_ && pointer_.wheel(event); }

    bool on_touch(int type, const EmscriptenTouchEvent& event) {
        switch (type) {
            case EMSCRIPTEN_EVENT_TOUCHSTART: take_focus(); return pointer_.touch(TouchPhase::down, event);
            case EMSCRIPTEN_EVENT_TOUCHMOVE: return pointer_.touch(TouchPhase::move, event);
            case EMSCRIPTEN_EVENT_TOUCHEND: return pointer_.touch(TouchPhase::up, event);
            default: return pointer_.touch(TouchPhase::cancel, event);
        }
    }

    // Only a loss is taken at once: on its way from one text field to the next, the focus is briefly in neither.
    template <class DomEvent>
    bool on_focus(int /*type*/, const DomEvent& /*event*/) {
        if (focused_) update_focus();
        return false;
    }

    void take_focus() {
        page::take_focus();
        update_size();
        update_focus();
    }

    void update_focus() {
        if (page::has_focus() == focused_) return;
        focused_ = !focused_;
        pump_.push(Focus{focused_});
        if (focused_) {
            pads_.read_afresh();
        } else {
            keyboard_.forget_held();
            pointer_.forget_held();
        }
    }

    void update_size() {
        const Vec2 size = page::canvas_box().size;
        if (size == size_) return;
        size_ = size;
        pump_.push(Resize{size});
    }

    Input& input_;
    Pump pump_;
    detail::Claims claims_;
    detail::WebKeyboard keyboard_{input_, pump_, claims_};
    detail::WebPointer pointer_{pump_, claims_};
    detail::WebPads pads_{pump_};
    detail::WebMotion motion_{input_, pump_};
    bool focused_;
    Vec2 size_{};
};

Web::Web(Input& input, const char* canvas) : backend_(std::make_unique<Backend>(input, canvas)) {}

Web::~Web() = default;

const Step& Web::frame() {
    return backend_->frame();
}

std::optional<int> Web::gamepad_index(DeviceHandle device) const {
    return backend_->gamepad_index(device);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the page is open only while there is a Web.
void Web::lock_pointer(bool on) {
    page::lock_pointer(on);
}

void Web::use_timestamps(bool on) {
    backend_->use_timestamps(on);
}

}  // namespace tiller
