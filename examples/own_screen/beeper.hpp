// A short tone for each thing that happens on the controls screen. With no audio device, it is silent.
#pragma once

#include <SDL3/SDL.h>

#include <array>
#include <cmath>
#include <cstddef>
#include <tiller/ui/controls_screen.hpp>

namespace example {

class Beeper {
public:
    Beeper() {
        const SDL_AudioSpec format{SDL_AUDIO_F32, 1, rate};
        if (SDL_InitSubSystem(SDL_INIT_AUDIO))
            stream_ = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, nullptr, nullptr);
        SDL_ResumeAudioStreamDevice(stream_);
    }
    Beeper(const Beeper&) = delete;
    Beeper& operator=(const Beeper&) = delete;
    ~Beeper() { SDL_DestroyAudioStream(stream_); }

    void play(tiller::ui::ScreenEvent event) {
        using enum tiller::ui::ScreenEvent;
        const float hertz = event == refused                      ? 160.0F
                            : event == back || event == cancelled ? 330.0F
                            : event == moved                      ? 520.0F
                                                                  : 780.0F;
        std::array<float, rate / 16> samples{};
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const float seconds = static_cast<float>(i) / rate;
            samples[i] = 0.1F * std::sin(2 * SDL_PI_F * hertz * seconds) * (1 - (16 * seconds));
        }
        SDL_ClearAudioStream(stream_);
        SDL_PutAudioStreamData(stream_, samples.data(), sizeof samples);
    }

private:
    static constexpr int rate = 24000;

    SDL_AudioStream* stream_ = nullptr;
};

}  // namespace example
