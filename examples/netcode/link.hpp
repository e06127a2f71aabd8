#pragma once

#include <enet/enet.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <random>
#include <vector>

using Packet = std::vector<std::byte>;

// An ENet connection to one other process on this machine, made as bad as a poor line: it loses a fifth of the
// packets, and holds the others back by 50 to 120 ms, which also reorders them.
class Link {
public:
    using Clock = std::chrono::steady_clock;

    // With a port it joins whoever listens there. With 0 it listens, on a port that the system picks.
    explicit Link(std::uint16_t port);
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    ~Link();

    [[nodiscard]] bool open() const { return host_ != nullptr && !closed_; }
    [[nodiscard]] bool connected() const { return open() && peer_ != nullptr; }
    [[nodiscard]] std::uint16_t port() const { return host_->address.port; }

    void send(Packet packet);

    // Works the connection until `deadline`, and gives what arrived.
    std::vector<Packet> receive_until(Clock::time_point deadline);

    // Says goodbye, and waits a moment for the answer.
    void close();

private:
    ENetHost* host_ = nullptr;
    ENetPeer* peer_ = nullptr;
    bool closed_ = false;
    std::multimap<Clock::time_point, Packet> held_back_;
    std::minstd_rand dice_;
};
