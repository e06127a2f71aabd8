#include "link.hpp"

#include <utility>

using namespace std::chrono_literals;

Link::Link(std::uint16_t port) : dice_(port + 1U) {
    ENetAddress address{.host = ENET_HOST_ANY, .port = 0};
    if (enet_initialize() != 0 || enet_address_set_host_ip(&address, "127.0.0.1") != 0) return;
    host_ = enet_host_create(&address, 1, 1, 0, 0);
    address.port = port;
    if (host_ != nullptr && port != 0) enet_host_connect(host_, &address, 1, 0);
}

Link::~Link() {
    if (host_ != nullptr) enet_host_destroy(host_);
    enet_deinitialize();
}

void Link::send(Packet packet) {
    if (dice_() % 5 == 0) return;
    held_back_.emplace(Clock::now() + std::chrono::milliseconds{50 + (dice_() % 71)}, std::move(packet));
}

std::vector<Packet> Link::receive_until(Clock::time_point deadline) {
    while (connected() && !held_back_.empty() && held_back_.begin()->first <= Clock::now()) {
        const Packet bytes = std::move(held_back_.extract(held_back_.begin()).mapped());
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_UNSEQUENCED);
        if (enet_peer_send(peer_, 0, packet) != 0) enet_packet_destroy(packet);
    }

    std::vector<Packet> arrived;
    do {
        ENetEvent event{};
        closed_ = closed_ || enet_host_service(host_, &event, 2) < 0 || event.type == ENET_EVENT_TYPE_DISCONNECT;
        if (event.type == ENET_EVENT_TYPE_CONNECT) peer_ = event.peer;
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            const auto* bytes = reinterpret_cast<const std::byte*>(event.packet->data);
            arrived.emplace_back(bytes, bytes + event.packet->dataLength);
            enet_packet_destroy(event.packet);
        }
    } while (open() && Clock::now() < deadline);
    return arrived;
}

void Link::close() {
    held_back_.clear();
    if (!connected()) return;
    enet_peer_disconnect(peer_, 0);
    receive_until(Clock::now() + 2s);
}
