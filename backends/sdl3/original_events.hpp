#pragma once

#include <SDL3/SDL.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

namespace tiller::detail {

/// Many games pass each event through `SDL_ConvertEventToRenderCoordinates`, which rewrites it and leaves no sign of
/// that. This keeps the mouse's and the fingers' events as SDL queued them, to undo it. Make it once SDL has started.
class SdlOriginalEvents {
public:
    SdlOriginalEvents() { SDL_AddEventWatch(keep, this); }
    SdlOriginalEvents(const SdlOriginalEvents&) = delete;
    SdlOriginalEvents& operator=(const SdlOriginalEvents&) = delete;
    ~SdlOriginalEvents() { SDL_RemoveEventWatch(keep, this); }

    /// Any other change that the game has made to an event stands.
    SDL_Event in_window_units(const SDL_Event& event) {
        const std::optional<Coordinates> given = coordinates(event);
        if (!given) return event;
        for (Count at = first_; at != end_; ++at) {
            const SDL_Event original = ring_[at % ring_.size()];
            if (original.type != event.type || original.common.timestamp != event.common.timestamp) continue;
            const bool untouched = coordinates(original) == given;
            if (!untouched && coordinates(converted(original)) != given) continue;
            first_ = at + 1;
            return untouched ? event : original;
        }
        return event;
    }

    /// Forgets the events that the game has had a whole frame to hand over.
    void end_frame() {
        if (first_ < end_at_last_frame_) first_ = end_at_last_frame_;
        end_at_last_frame_ = end_;
    }

private:
    using Count = std::uint64_t;
    using Coordinates = std::array<float, 4>;

    static std::optional<Coordinates> coordinates(const SDL_Event& event) {
        switch (event.type) {
            case SDL_EVENT_MOUSE_MOTION:
                return Coordinates{event.motion.x, event.motion.y, event.motion.xrel, event.motion.yrel};
            case SDL_EVENT_MOUSE_BUTTON_DOWN: return Coordinates{event.button.x, event.button.y};
            case SDL_EVENT_FINGER_DOWN:
            case SDL_EVENT_FINGER_MOTION:
            case SDL_EVENT_FINGER_UP:
            case SDL_EVENT_FINGER_CANCELED: return Coordinates{event.tfinger.x, event.tfinger.y};
            default: return std::nullopt;
        }
    }

    static SDL_Event converted(SDL_Event event) {
        SDL_Window* window = SDL_GetWindowFromEvent(&event);
        SDL_Renderer* renderer = window != nullptr ? SDL_GetRenderer(window) : nullptr;
        if (renderer != nullptr) SDL_ConvertEventToRenderCoordinates(renderer, &event);
        return event;
    }

    // SDL calls this on whichever thread queues the event, but on one at a time.
    static bool SDLCALL keep(void* self, SDL_Event* event) {
        auto& kept = *static_cast<SdlOriginalEvents*>(self);
        if (coordinates(*event) && kept.end_ - kept.first_ < kept.ring_.size()) {
            kept.ring_[kept.end_ % kept.ring_.size()] = *event;
            ++kept.end_;
        }
        return true;
    }

    std::array<SDL_Event, 1024> ring_{};  // A second of a fast mouse. Events beyond that are taken as they are given.
    std::atomic<Count> first_{0};
    std::atomic<Count> end_{0};
    Count end_at_last_frame_ = 0;
};

}  // namespace tiller::detail
