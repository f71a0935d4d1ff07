#include "support/history.hpp"

#include <bit>

namespace brigade::detail {
namespace {

template <class Visit>
void for_each_table(const Memory& memory, Visit visit) {
    for (RawTable* table = memory.first_table; table != nullptr; table = table->next()) visit(*table);
}

template <class Visit>
void for_each_field(const Memory& memory, Visit visit) {
    for (const StateFields* group = memory.first_fields; group != nullptr; group = group->next()) {
        for (const std::span<std::byte> field : group->fields()) visit(field);
    }
}

std::uint32_t number_at(const std::byte* bytes) {
    std::uint32_t number = 0;
    std::memcpy(&number, bytes, sizeof number);
    return number;
}

/// Returns the end of the rows.
const std::byte* undo(RawTable& table, std::size_t count, const std::byte* indices, const std::byte* rows) {
    for (std::size_t at = 0; at < count; ++at, rows += table.row_bytes()) {
        table.restore(number_at(indices + at * sizeof(std::uint32_t)), rows);
    }
    return rows;
}

} // namespace

bool History::add(Tick tick, std::uint32_t keep) {
    if (changed_since_latest() && !append(tick)) return false;
    if (count_ > keep) {
        std::copy_n(&checkpoints_[count_ - keep], keep, checkpoints_.data());
        count_ = keep;
    }
    return true;
}

bool History::changed_since_latest() const {
    if (count_ == 0) return true;
    bool changed = false;
    for_each_table(memory_, [&](const RawTable& table) { changed |= !table.changed(history_watcher).empty(); });
    const std::byte* at = &bytes_[checkpoints_[count_ - 1].begin];
    for_each_field(memory_, [&](std::span<std::byte> field) {
        changed = changed || std::memcmp(field.data(), at, field.size()) != 0;
        at += field.size();
    });
    return changed;
}

bool History::append(Tick tick) {
    const bool watching = count_ > 0 || start_watching();
    std::size_t size = field_bytes_;
    for_each_table(memory_, [&](const RawTable& table) {
        size += sizeof(std::uint32_t) + table.changed(history_watcher).size_bytes() + table.old_rows().size();
    });
    if (!watching || !checkpoints_.reserve(std::bit_ceil(count_ + 1)) || !make_room(size)) {
        if (count_ == 0) clear();
        return false;
    }

    checkpoints_[count_++] = {tick, ++serials_, end_};
    const auto put = [&](std::span<const std::byte> part) {
        if (!part.empty()) std::memcpy(&bytes_[end_], part.data(), part.size());
        end_ += part.size();
    };
    for_each_field(memory_, put);
    for_each_table(memory_, [&](RawTable& table) {
        const auto count = static_cast<std::uint32_t>(table.changed(history_watcher).size());
        put(std::as_bytes(std::span(&count, 1)));
        if (count == 0) return;
        put(std::as_bytes(table.changed(history_watcher)));
        put(table.old_rows());
        table.forget_changes(history_watcher);
    });
    return true;
}

void History::clear() {
    for_each_table(memory_, [](RawTable& table) { table.unwatch(history_watcher); });
    bytes_.discard();
    count_ = 0;
    end_ = 0;
}

std::uint32_t History::find(Tick tick) const {
    for (std::uint32_t position = count_; position-- > 0;) {
        if (checkpoints_[position].tick == tick) return position;
    }
    return none;
}

std::uint32_t History::find_serial(std::uint64_t serial) const {
    const std::span<const Checkpoint> kept = checkpoints_.first(count_);
    const auto found = std::ranges::find(kept, serial, &Checkpoint::serial);
    return found != kept.end() ? static_cast<std::uint32_t>(found - kept.begin()) : none;
}

bool History::start_watching() {
    field_bytes_ = 0;
    for_each_field(memory_, [&](std::span<std::byte> field) { field_bytes_ += field.size(); });
    bool watching = true;
    for_each_table(memory_, [&](RawTable& table) { watching = watching && table.watch(history_watcher); });
    return watching;
}

/// What is kept slides to the front when the end is reached. With at least as much room free as used, that is rare.
bool History::make_room(std::size_t bytes) {
    if (bytes <= bytes_.capacity() - end_) return true;
    const std::size_t dropped = count_ > 0 ? checkpoints_[0].begin : end_;
    const std::uint64_t needed = std::uint64_t{end_ - dropped} + bytes;
    if (2 * needed > bytes_.capacity() && !bytes_.reserve(4 * needed, end_)) return false;
    end_ -= dropped;
    std::memmove(bytes_.data(), bytes_.data() + dropped, end_);
    for (Checkpoint& checkpoint : checkpoints_.first(count_)) checkpoint.begin -= dropped;
    return true;
}

void History::undo_until(std::uint32_t position) {
    for_each_table(memory_, [](RawTable& table) {
        const std::span<const std::uint32_t> changed = table.changed(history_watcher);
        undo(table, changed.size(), std::as_bytes(changed).data(), table.old_rows().data());
    });
    for (; count_ > position + 1; --count_) {
        end_ = checkpoints_[count_ - 1].begin;
        const std::byte* at = &bytes_[end_ + field_bytes_];
        for_each_table(memory_, [&](RawTable& table) {
            const std::size_t count = number_at(at);
            const std::byte* indices = at + sizeof(std::uint32_t);
            at = undo(table, count, indices, indices + count * sizeof(std::uint32_t));
        });
    }
    const std::byte* at = &bytes_[checkpoints_[position].begin];
    for_each_field(memory_, [&](std::span<std::byte> field) {
        std::memcpy(field.data(), at, field.size());
        at += field.size();
    });
}

void History::forget_changes() {
    for_each_table(memory_, [](RawTable& table) { table.forget_changes(history_watcher); });
}

} // namespace brigade::detail
