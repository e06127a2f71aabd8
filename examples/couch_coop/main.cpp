// Couch co-op: one plays alone with any device, until up to three friends join with a press and leave again.

#include <array>
#include <cstdio>

#include "../common/run.hpp"

namespace {

class Game {
public:
    explicit Game(tiller::Input& input) : input_(input) {
        for (int number = 1; number <= input.player_count(); ++number) {
            const tiller::Player player{number};
            input.set_light(colours[player.index()], player);
        }
    }

    void update(const tiller::Step& frame) {
        for (const tiller::Notice& notice : input_.notices()) report(notice);

        for (int number = 1; number <= input_.player_count(); ++number) {
            const tiller::Player player{number};
            if (input_.joined(player)) play(player, frame.player(player));
        }
        if (frame.anyone(gather_).pressed()) {
            places_ = homes;
            std::puts("everyone gathers");
        }
    }

    void draw(const Canvas& canvas) const {
        for (int number = 1; number <= input_.player_count(); ++number) {
            const tiller::Player player{number};
            const bool shouting = input_.last_frame().player(player)[shout_].held();
            const auto [r, g, b, a] = colours[player.index()];
            if (input_.joined(player)) canvas.square(places_[player.index()], shouting ? 0.12F : 0.08F, {r, g, b, a});
        }
        canvas.text(0, input_.solo() ? "Tab or the north button invites friends" : "Press any button to join");
        if (!input_.solo()) canvas.text(1, "Hold Escape or the east button to leave");
    }

private:
    static constexpr std::array<tiller::Color, 4> colours{
        {{255, 184, 77}, {96, 165, 250}, {74, 222, 128}, {244, 114, 182}}};
    static constexpr std::array<tiller::Vec2, 4> homes{{{-0.1F, 0.1F}, {0.1F, 0.1F}, {-0.1F, -0.1F}, {0.1F, -0.1F}}};

    void report(const tiller::Notice& notice) const {
        using enum tiller::NoticeType;
        const tiller::Device* device = input_.device(notice.device);
        const int number = notice.player.number();
        if (notice.type == joined) std::printf("player %d joined with %s\n", number, device->name.c_str());
        if (notice.type == seat_lost) std::printf("player %d lost %s\n", number, device->name.c_str());
        if (notice.type == seat_regained) std::printf("player %d is back with %s\n", number, device->name.c_str());
        if (notice.type == battery_low) std::printf("player %d should charge %s\n", number, device->name.c_str());
        if (notice.type == left) std::printf("player %d left\n", number);
    }

    void play(tiller::Player player, const tiller::Step& step) {
        tiller::Vec2& place = places_[player.index()];
        place = place + step.mean(move_) * (0.6F * step.seconds());
        if (step[shout_].pressed()) {
            input_.rumble({.low = 0.6F}, player);
            std::printf("player %d shouts\n", player.number());
        }
        if (step[invite_].pressed() && input_.solo()) {
            input_.allow_joining(true);
            std::puts("friends may join");
        }
        if (step[leave_].pressed() && !input_.solo()) leave(player);
    }

    /// The party is over when its host or the last guest leaves.
    void leave(tiller::Player player) {
        const tiller::Player host{1};
        if (player != host) input_.leave(player);
        int guests = 0;
        for (int number = 2; number <= input_.player_count(); ++number)
            guests += input_.joined(tiller::Player{number}) ? 1 : 0;
        if (player != host && guests > 0) return;
        input_.play_solo();
        std::puts("player 1 plays alone");
    }

    tiller::Input& input_;
    tiller::Vector move_ = input_.vector("move");
    tiller::Button shout_ = input_.button("shout");
    tiller::Button gather_ = input_.button("gather");
    tiller::Button invite_ = input_.button("invite");
    tiller::Button leave_ = input_.button("leave");
    std::array<tiller::Vec2, 4> places_ = homes;
};

}  // namespace

int main(int argc, char** argv) {
    return run<Game>("Couch co-op", CONTROLS_FILE, argc, argv);
}
