#pragma once

#include <vector>

#include "log/snapshot.hpp"

namespace tiller::detail {

/// What the game last said to `Input::set_scale`, so that saying it again in every step costs the readers nothing.
class GameScales {
public:
    explicit GameScales(int players) : scales_(static_cast<std::size_t>(players)) {}

    void make_room_for(std::size_t actions) {
        for (std::vector<SourceScales>& player : scales_) player.resize(actions);
    }

    /// False if that changes nothing.
    bool set(std::uint16_t players, const SetScale& command) {
        bool changed = false;
        for (std::size_t index = 0; index < scales_.size(); ++index) {
            SourceScales& scales = scales_[index][command.action.index];
            if (((players >> index) & 1U) == 0 || scales[command.source] == command.factor) continue;
            scales.set(command.source, command.factor);
            changed = true;
        }
        return changed;
    }

    void snapshot(Snapshot& snapshot) const {
        for (int number = 1; number <= std::ssize(scales_); ++number) {
            const std::vector<SourceScales>& actions = scales_[Player{number}.index()];
            for (Index action = 0; action < actions.size(); ++action) {
                for (ScaleSource source = 0; source <= gyro_source; ++source) {
                    const float factor = actions[action][source];
                    if (factor != 1) snapshot.add({}, SetScale{{action}, source, factor, Player{number}});
                }
            }
        }
    }

private:
    std::vector<std::vector<SourceScales>> scales_;  // By player and action.
};

}  // namespace tiller::detail
