// Two processes play one game, and exchange only commands and checksums. README.md says how to run it.

#include "game.hpp"
#include "wire.hpp"

#include <charconv>
#include <deque>
#include <iostream>
#include <string>
#include <string_view>

namespace {

using brigade::Tick;
using Parts = decltype(brigade::Checksums::parts);

constexpr Tick guest_joins_at = 150, game_ends_at = 900;
/// Loopback is too quick to need a rollback, so inputs are held back as a real network would. Leave this out.
constexpr Tick lag_ticks = 4;

struct Player {
    std::size_t number = 0; ///< The host is 0.
    std::minstd_rand dice{static_cast<unsigned>(number) + 1};
    brigade::World world = brigade::World::create().value();
    Cast cast = {};
    Connection connection = {};
};

void host(Player& me) {
    std::cout << "Listening on port " << me.connection.port() << '\n' << std::flush;
    me.cast = build_level(me.world);
    while (me.world.tick() < guest_joins_at) {
        for (const brigade::Command& command : click(me.world, me.cast, me.dice)) (void)me.world.apply(command);
        me.world.step().or_abort();
    }

    me.connection.accept();
    const Bytes cast = write_numbers(me.cast);
    Bytes save(me.world.save_size(cast));
    me.world.save(save, cast).value();
    me.connection.send(Packet::Kind::save, save);
}

void join(Player& me, std::uint16_t port) {
    me.connection.connect(port);
    const Bytes save = me.connection.receive().body;
    require(me.world.load(save));
    me.cast = read_numbers<Cast>(brigade::attachment(save).value());
    std::cout << "Joined at tick " << me.world.tick() << " from a save of " << save.size() << " bytes\n";
}

/// What has come and is not yet used. Each kind comes once a tick and in order, so it needs no tick number.
struct Inbox {
    std::deque<Input> inputs;
    std::deque<Parts> checksums;

    void add(const Packet& packet) {
        if (packet.kind == Packet::Kind::input) inputs.push_back(read_input(packet.body));
        if (packet.kind == Packet::Kind::checksums) checksums.push_back(read_numbers<Parts>(packet.body));
    }
};

bool agree(Tick tick, const Parts& ours, const Parts& theirs) {
    for (std::size_t part = 0; part < ours.size(); ++part)
        if (ours[part] != theirs[part])
            std::cout << "Desync at tick " << tick << " in " << name(static_cast<brigade::Subsystem>(part)) << '\n';
    return ours == theirs;
}

/// Returns whether the two worlds stayed equal.
bool play(Player& me, Tick bug_at) {
    Session session(me.world, me.number, [bug_at](brigade::World& world) {
        world.step().or_abort();
        // The classic mistake: a change that is not sent as a command.
        if (world.tick() == bug_at) world.add_worker({.node = world.node_id(0)}).value();
    });
    Inbox inbox;
    std::deque<Parts> sent;
    for (Tick verified = me.world.tick(); verified < game_ends_at;) {
        while (const auto packet = me.connection.poll()) inbox.add(*packet);

        const bool is_over = me.world.tick() == game_ends_at;
        if (!sent.empty() && !inbox.checksums.empty()) {
            if (!agree(++verified, sent.front(), inbox.checksums.front())) return false;
            sent.pop_front();
            inbox.checksums.pop_front();
        } else if (const auto settled = session.settle()) {
            me.connection.send(Packet::Kind::checksums, write_numbers(settled->parts));
            sent.push_back(settled->parts);
        } else if (!inbox.inputs.empty() && (is_over || session.heard_until() + lag_ticks <= me.world.tick())) {
            session.hear(std::move(inbox.inputs.front()));
            inbox.inputs.pop_front();
        } else if (!is_over && session.can_advance()) { // A game would also wait for its clock here.
            Input input = click(me.world, me.cast, me.dice);
            me.connection.send(Packet::Kind::input, write_input(input));
            session.advance(std::move(input));
        } else {
            inbox.add(me.connection.receive());
        }
    }
    std::cout << "In step up to tick " << me.world.tick() << " after " << session.rollbacks()
              << " rollbacks, with checksum " << std::hex << me.world.checksum() << '\n';
    return true;
}

template <class Number>
Number parse(std::string_view text) {
    Number number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || stop != text.data() + text.size())
        throw std::runtime_error("this is no port or tick: " + std::string(text));
    return number;
}

} // namespace

int main(int argc, char** argv) try {
    std::vector<std::string_view> words(argv + 1, argv + argc);
    Tick bug_at = brigade::never;
    if (words.size() > 2 && words[words.size() - 2] == "--bug-at") {
        bug_at = parse<Tick>(words.back());
        words.resize(words.size() - 2);
    }
    const bool hosts = words.size() == 1 && words[0] == "host", joins = words.size() == 2 && words[0] == "join";
    if (!hosts && !joins) throw std::runtime_error("give either `host` or `join PORT`, and perhaps `--bug-at TICK`");

    Player me{.number = hosts ? 0U : 1U};
    if (hosts) host(me);
    if (joins) join(me, parse<std::uint16_t>(words[1]));
    const bool in_step = play(me, bug_at);
    me.connection.close();
    return in_step ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "lockstep: " << error.what() << '\n';
    return 2;
}
