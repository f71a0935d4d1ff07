#pragma once

#include <enet/enet.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

using Bytes = std::vector<std::byte>;

struct Packet {
    enum class Kind : std::uint8_t { save, input, checksums };

    Kind kind = Kind::save;
    Bytes body;
};

/// One other player over ENet, on this machine only. Packets arrive once and in order. Trouble is an exception.
class Connection {
public:
    /// Opens a port of the system's choice on 127.0.0.1.
    Connection();

    [[nodiscard]] std::uint16_t port() const { return host_->address.port; }
    void accept();
    void connect(std::uint16_t port);

    void send(Packet::Kind kind, std::span<const std::byte> body);
    /// Waits for a packet.
    Packet receive();
    /// A packet that has come already.
    std::optional<Packet> poll();

    /// Delivers what was sent, and says goodbye.
    void close();

private:
    std::optional<Packet> service(std::uint32_t wait_ms);

    std::unique_ptr<ENetHost, void (*)(ENetHost*)> host_{nullptr, enet_host_destroy};
    ENetPeer* peer_ = nullptr; ///< Null before the other player comes and after they leave.
};
