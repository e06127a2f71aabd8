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
    /// The strengths of the heavy motor, the light one, and those in the left and the right trigger.
    using Motors = std::array<float, 4>;

    struct Playing {
        Motors motors{};
        Time duration{};
        Time attack{};
        Time fade{};
        Time start = never;  ///< Its clock starts when it can first be felt, so that a short one is not missed.

        [[nodiscard]] Time left(Time now) const { return start == never ? duration : start + duration - now; }
        [[nodiscard]] float envelope(Time now) const;
        /// Whether `other` adds nothing to it.
        [[nodiscard]] bool covers(const Playing& other, Time now) const;
    };

    struct Mix {
        std::vector<Playing> effects;
        float strength = 1;
    };

    /// What the effects ask of a pad in this frame.
    struct Wanted {
        Motors motors{};
        Time lease{};
        bool more_to_come = false;  ///< An effect waits for the next write.
    };

    /// What a pad was last told.
    struct Written {
        DeviceHandle device = DeviceHandle::none;
        Motors motors{};
        Time lease{};
        Time at = -never;
    };

    void drop_least(std::vector<Playing>& effects) const;
    void update(Time now);
    void play(Player player, Time now);
    void write(Port port, Time now);
    [[nodiscard]] Port pad_of(Player player) const;

    const Devices& devices_;
    const Seats& seats_;

    std::vector<Mix> mixes_;
    std::array<Wanted, port_count> wanted_{};
    std::array<Written, port_count> written_{};
    std::vector<MotorCommand> commands_;
    Time now_{};  // Of the latest update.
    bool busy_ = false;
};

}  // namespace tiller::detail
