#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "tiller/observer.hpp"

namespace tiller::detail {

template <class Rectangle>
Rectangle whole_rectangle(const TextInput& field) {
    const auto whole = [](float number) { return static_cast<int>(std::lround(number)); };
    return {whole(field.corner.x), whole(field.corner.y), whole(field.size.x), whole(field.size.y)};
}

/// Has SDL's text input on while a UI that Tiller feeds has a field with the focus. It acts only when that changes, and
/// stops only what it started, so a game may go on switching text input for fields of its own.
template <class Sdl>
class SdlTextInput {
public:
    SdlTextInput() = default;
    SdlTextInput(const SdlTextInput&) = delete;
    SdlTextInput& operator=(const SdlTextInput&) = delete;
    ~SdlTextInput() { stop(); }

    /// `window` may be null.
    void apply(const std::optional<TextInput>& wanted, typename Sdl::Window* window) {
        if (window == nullptr) return;
        // SDL2 has it on from the start. The game may rely on that, until a UI says that it has no such field.
        const bool says_off = wanted && !wanted->on;
        if (Sdl::text_starts_on && says_off && !said_off_) Sdl::stop_text(window);
        said_off_ = said_off_ || says_off;

        const TextInput field = wanted && wanted->on ? *wanted : TextInput{};
        const std::uint32_t id = field.on ? Sdl::window_id(window) : 0;
        if (field.on && field != field_ && field.size != Vec2{}) Sdl::set_text_area(window, field);
        field_ = field;
        if (id == window_id_) return;
        stop();
        window_id_ = id;
        started_ = field.on && !Sdl::text_is_on(window);
        if (started_) Sdl::start_text(window);
    }

private:
    void stop() {
        auto* window = started_ ? Sdl::window_from_id(window_id_) : nullptr;
        if (window != nullptr) Sdl::stop_text(window);
    }

    TextInput field_;
    std::uint32_t window_id_ = 0;  // Of the field that has the focus.
    bool started_ = false;
    bool said_off_ = false;
};

}  // namespace tiller::detail
