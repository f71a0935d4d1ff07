#include "snapshot/recording.hpp"

#include "snapshot/command_codec.hpp"
#include "snapshot/save.hpp"
#include "support/envelope.hpp"

namespace brigade::detail {
namespace {

/// Room for any one entry but a graph, for a reset after it, and for the end of the file.
constexpr std::size_t spare_bytes = 2 * sizeof(EncodedCommand);

void write_checksums(Writer& writer, const Checksums& sums) {
    for (const std::uint64_t part : sums.parts) writer.fixed(part, recorded_checksum_bytes);
}

} // namespace

bool Recording::start(std::uint32_t checksum_every, std::span<const std::byte> attachment) {
    Writer state_size({});
    write_state(sim_, state_size);
    const auto write_head = [&](std::span<std::byte> out) {
        Writer writer(out);
        begin_envelope(writer, FileKind::recording, attachment);
        writer.fixed(0, recorded_count_bytes);
        writer.fixed(state_size.size(), recorded_count_bytes);
        return writer;
    };
    const std::uint64_t head_bytes = write_head({}).size();
    // The attachment may lie in the recording that this one replaces.
    Buffer<std::byte> fresh(sim_.memory);
    if (!fresh.reserve(head_bytes + state_size.size() + spare_bytes)) return false;

    Writer writer = write_head(fresh.first(fresh.capacity()));
    write_state(sim_, writer);
    bytes_.swap(fresh);
    checksum_every_ = checksum_every;
    ticks_at_ = static_cast<std::size_t>(head_bytes) - 2 * recorded_count_bytes;
    size_ = static_cast<std::size_t>(writer.size());
    ticks_ = 0;
    just_reset_ = false;
    noted_at_ = sim_.elapsed;
    return true;
}

bool Recording::make_room(std::uint64_t bytes) {
    const std::uint64_t needed = size_ + bytes + spare_bytes;
    return needed <= bytes_.capacity() || bytes_.reserve(needed + needed / 2, size_);
}

Writer Recording::begin(Entry entry) {
    Writer writer(bytes_.first(bytes_.capacity()).subspan(size_));
    writer("ticks", sim_.elapsed - noted_at_);
    writer("entry", entry);
    return writer;
}

void Recording::commit(const Writer& writer) {
    assert(writer.complete());
    size_ += static_cast<std::size_t>(writer.size());
    ticks_ += sim_.elapsed - std::exchange(noted_at_, sim_.elapsed);
    just_reset_ = false;
}

bool Recording::note_command(const Command& command) {
    if (!make_room()) return false;
    Writer writer = begin(Entry::command);
    write_command(writer, command);
    commit(writer);
    return true;
}

bool Recording::note_graph(std::span<const NodeDesc> nodes, std::span<const GraphLink> links) {
    if (!active()) return true;
    if (!make_room((std::uint64_t{nodes.size()} + links.size()) * 4 * longest_number)) return false;
    Writer writer = begin(Entry::set_graph);
    writer("nodes", nodes.size());
    writer("links", links.size());
    for (const NodeDesc& node : nodes) write_node(writer, node);
    for (const GraphLink& link : links) write_link(writer, link);
    commit(writer);
    return true;
}

bool Recording::note_tile_map(const TileGrid& grid, std::span<const TileCost> costs) {
    if (!active()) return true;
    if (!make_room(costs.size_bytes())) return false;
    Writer writer = begin(Entry::set_tile_map);
    write_grid(writer, grid);
    for (const TileCost cost : costs) writer("cost", cost);
    commit(writer);
    return true;
}

void Recording::note_reset() {
    if (!active()) return;
    // Ticks that a world runs with nobody in it leave no trace after the next reset.
    if (!just_reset_) commit(begin(Entry::reset));
    just_reset_ = true;
    noted_at_ = 0;
}

void Recording::note_checksums(const Checksums& sums) {
    Writer writer = begin(Entry::checksums);
    write_checksums(writer, sums);
    commit(writer);
}

std::span<const std::byte> Recording::file(const Checksums& sums) {
    Writer writer = begin(Entry::checksums);
    write_checksums(writer, sums);
    const std::span<std::byte> file = bytes_.first(size_ + static_cast<std::size_t>(writer.size()) + integrity_bytes);
    Writer(file.subspan(ticks_at_)).fixed(ticks_ + (sim_.elapsed - noted_at_), recorded_count_bytes);
    seal_envelope(file);
    return file;
}

} // namespace brigade::detail
