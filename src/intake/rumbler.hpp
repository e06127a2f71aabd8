#pragma once

#include <array>
#include <span>
#include <vector>

#include "intake/seats.hpp"
#include "tiller/rumble.hpp"

namespace tiller::detail {

/// Mixes each player's effects, and decides what to write to which pad.
class Rumbler {
public:
    Rumbler(const Devices& devices, const Seats& seats, int players);

    void start(const Rumble& effect, Player player);
    void stop(std::uint16_t players);
    void set_strength(std::uint16_t players, float strength);

    void end_frame(Time now) {
        if (busy_) update(now);
    }
    [[nodiscard]] std::span<const MotorCommand> commands() const { return commands_; }

private:
    struct Playing {
        Rumble effect{};
        Time start = never;  ///< Its clock starts when it can first be felt, so that a short one is not missed.
    };

    struct Mix {
        std::vector<Playing> effects;
        float strength = 1;
    };

    /// What a pad was last told.
    struct Written {
        MotorCommand command{};
        Time at = -never;
    };

    void update(Time now);
    void play(Player player, Time now);
    void write(Port port, Time now);
    [[nodiscard]] Port pad_of(Player player) const;

    const Devices& devices_;
    const Seats& seats_;

    std::vector<Mix> mixes_;
    std::array<MotorCommand, port_count> wanted_{};
    std::array<Written, port_count> written_{};
    std::vector<MotorCommand> commands_;
    bool busy_ = false;
};

}  // namespace tiller::detail
