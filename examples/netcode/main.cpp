// Rollback between two processes. Each plays its own steps at once, predicts the other's, and replays from the first
// wrong prediction when the real steps come.
//
//   example-netcode host         prints its port, and waits
//   example-netcode join PORT
//   example-netcode alone        plays both sides with no network, which must end the same

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "game.hpp"
#include "link.hpp"
#include "tiller/step_history.hpp"

namespace {

constexpr std::int64_t match_steps = 5 * rate;
constexpr std::int64_t most_predicted = 20;
constexpr std::int64_t steps_per_packet = 64;

// A packet is two numbers (how many steps its sender has received; which step comes first) and then packed steps.
constexpr std::size_t number_bytes = 4;

void append_number(Packet& packet, std::int64_t number) {
    for (std::size_t i = 0; i < number_bytes; ++i) packet.push_back(static_cast<std::byte>(number >> (8 * i)));
}

std::int64_t take_number(std::span<const std::byte>& bytes) {
    std::int64_t number = 0;
    for (std::size_t i = 0; i < number_bytes; ++i) number |= std::to_integer<std::int64_t>(bytes[i]) << (8 * i);
    bytes = bytes.subspan(number_bytes);
    return number;
}

class Peer {
public:
    Peer(const tiller::Input& input, std::size_t seat)
        : actions_(input), seat_(seat), format_(input, rate), saved_(most_predicted + 1, Game{actions_}) {}

    [[nodiscard]] bool may_play() const { return next_ < match_steps && next_ < theirs_.confirmed() + most_predicted; }
    [[nodiscard]] bool settled() const { return next_ == match_steps && theirs_.confirmed() == match_steps; }
    [[nodiscard]] bool acknowledged() const { return acknowledged_ == match_steps; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] int rollbacks() const { return rollbacks_; }

    void play(const tiller::Step& local) {
        mine_.store(next_, packer_.pack(local));
        simulate(next_++);
    }

    // Every packet repeats all that the other side has not acknowledged, so a lost one needs no answer.
    [[nodiscard]] Packet make_packet() const {
        Packet packet;
        append_number(packet, theirs_.confirmed());
        append_number(packet, acknowledged_);
        for (auto number = acknowledged_; number < std::min(next_, acknowledged_ + steps_per_packet); ++number) {
            const auto bytes = mine_.bytes(number);
            packet.insert(packet.end(), bytes.begin(), bytes.end());
        }
        return packet;
    }

    void receive(std::span<const std::byte> packet) {
        if (packet.size() < 2 * number_bytes) return;
        acknowledged_ = std::clamp(take_number(packet), acknowledged_, next_);
        for (auto number = take_number(packet); packet.size() >= format_.size(); ++number) {
            theirs_.store(number, packet.first(format_.size()));
            packet = packet.subspan(format_.size());
        }
        if (const auto wrong = theirs_.take_rollback()) {
            game_ = saved_[*wrong % saved_.size()];
            for (auto number = *wrong; number < next_; ++number) simulate(number);
            ++rollbacks_;
        }
    }

private:
    void simulate(std::int64_t number) {
        saved_[number % saved_.size()] = game_;
        std::array steps{&mine_[number], &theirs_[number]};
        if (seat_ == 1) std::swap(steps[0], steps[1]);
        game_.advance(actions_, steps);
    }

    Actions actions_;
    std::size_t seat_;
    tiller::PackFormat format_;
    tiller::StepPacker packer_{format_};
    tiller::StepHistory mine_{format_};
    tiller::StepHistory theirs_{format_};
    Game game_{actions_};
    std::vector<Game> saved_;  // The game at the start of each recent step.
    std::int64_t next_ = 0;
    std::int64_t acknowledged_ = 0;
    int rollbacks_ = 0;
};

void print(const Game& game) {
    for (const Wrestler& wrestler : game.wrestlers) {
        std::printf("wrestler at %.9g %.9g after %d dashes and %d falls\n", wrestler.position.x, wrestler.position.y,
                    wrestler.dashes, wrestler.falls);
    }
}

int play_alone(const tiller::Input& input) {
    const Actions actions{input};
    const tiller::PackFormat format{input, rate};
    std::array players{Masher{input, 1}, Masher{input, 2}};
    std::array packers{tiller::StepPacker{format}, tiller::StepPacker{format}};
    std::array unpackers{tiller::StepUnpacker{format}, tiller::StepUnpacker{format}};
    const auto next = [&](std::size_t seat) {
        return unpackers[seat].unpack(packers[seat].pack(players[seat].next()));
    };

    Game game{actions};
    for (std::int64_t number = 0; number < match_steps; ++number) game.advance(actions, {next(0), next(1)});
    print(game);
    return 0;
}

int play_online(const tiller::Input& input, std::uint16_t port) {
    Link link{port};
    const std::size_t seat = port == 0 ? 0 : 1;
    if (link.open() && seat == 0) std::printf("port %d\n", link.port());
    std::fflush(stdout);

    Masher player{input, static_cast<std::uint32_t>(seat + 1)};
    Peer peer{input, seat};
    while (link.open() && !(peer.settled() && peer.acknowledged())) {
        const auto deadline = Link::Clock::now() + (std::chrono::microseconds{1'000'000} / rate);
        if (link.connected()) {
            if (peer.may_play()) peer.play(player.next());
            link.send(peer.make_packet());
        }
        for (const Packet& packet : link.receive_until(deadline)) peer.receive(packet);
    }
    link.close();

    if (!peer.settled()) {
        std::fputs("the connection could not be made, or broke before the end of the match\n", stderr);
        return 1;
    }
    print(peer.game());
    std::printf("rollbacks %d\n", peer.rollbacks());
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    const tiller::Input input{Actions::profile()};
    const std::string_view role = argc > 1 ? argv[1] : "";
    const long port = argc == 3 ? std::strtol(argv[2], nullptr, 10) : 0;
    if (role == "alone") return play_alone(input);
    if (role == "host") return play_online(input, 0);
    if (role == "join" && port > 0 && port <= 65535) return play_online(input, static_cast<std::uint16_t>(port));
    std::fputs("usage: example-netcode host | join PORT | alone\n", stderr);
    return 2;
}
