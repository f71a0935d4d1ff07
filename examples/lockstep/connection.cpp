#include "connection.hpp"

#include <stdexcept>

namespace {

constexpr std::uint32_t patience_ms = 30'000;

ENetAddress loopback(std::uint16_t port) {
    ENetAddress address{.host = 0, .port = port};
    enet_address_set_host_ip(&address, "127.0.0.1");
    return address;
}

} // namespace

Connection::Connection() {
    const ENetAddress address = loopback(0);
    if (enet_initialize() == 0) host_.reset(enet_host_create(&address, 1, 1, 0, 0));
    if (!host_) throw std::runtime_error("cannot open a port");
}

void Connection::accept() {
    service(patience_ms);
    if (!peer_) throw std::runtime_error("the other player did not come");
}

void Connection::connect(std::uint16_t port) {
    const ENetAddress address = loopback(port);
    enet_host_connect(host_.get(), &address, 1, 0);
    accept();
}

void Connection::send(Packet::Kind kind, std::span<const std::byte> body) {
    if (!peer_) return;
    Bytes bytes(body.begin(), body.end());
    bytes.push_back(static_cast<std::byte>(kind));
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE);
    if (!packet) throw std::bad_alloc();
    // This fails if the other player is leaving, which the next `receive` reports.
    if (enet_peer_send(peer_, 0, packet) != 0) enet_packet_destroy(packet);
}

Packet Connection::receive() {
    std::optional<Packet> packet = peer_ ? service(patience_ms) : std::nullopt;
    if (!packet) throw std::runtime_error("the other player has gone");
    return std::move(*packet);
}

std::optional<Packet> Connection::poll() { return service(0); }

void Connection::close() {
    if (peer_) enet_peer_disconnect_later(peer_, 0);
    while (peer_ && service(1000)) {
    }
}

std::optional<Packet> Connection::service(std::uint32_t wait_ms) {
    ENetEvent event;
    if (enet_host_service(host_.get(), &event, wait_ms) <= 0) return std::nullopt;
    if (event.type != ENET_EVENT_TYPE_RECEIVE) {
        peer_ = event.type == ENET_EVENT_TYPE_CONNECT ? event.peer : nullptr;
        return std::nullopt;
    }
    const auto bytes = std::as_bytes(std::span(event.packet->data, event.packet->dataLength));
    Bytes body(bytes.begin(), bytes.end());
    enet_packet_destroy(event.packet);
    if (body.empty()) throw std::runtime_error("the other player sent an empty packet");
    const auto kind = static_cast<Packet::Kind>(body.back());
    body.pop_back();
    return Packet{kind, std::move(body)};
}
