#pragma once

#include <cstdint>
#include <vector>

namespace brigade::reference {

/// An absent index.
inline constexpr std::uint32_t none = 0xFFFFFFFF;

/// All the entities of one kind, and their ids. The record of a removed one is blank.
template <class Record, class Id, std::uint64_t Kind>
class Table {
public:
    struct Entry : Record {
        bool alive = false;
        std::uint32_t generation = 0;
    };

    void reserve(std::uint32_t capacity) { entries_.reserve(capacity); }

    Id add(const Record& record) {
        if (freed_.empty()) {
            freed_.push_back(high_mark());
            entries_.emplace_back();
        }
        const std::uint32_t index = freed_.back();
        freed_.pop_back();
        entries_[index] = {record, true, entries_[index].generation + 1};
        ++count_;
        return id(index);
    }

    void remove(std::uint32_t index) {
        free(index);
        --count_;
    }

    void clear() {
        freed_.clear();
        for (std::uint32_t index = high_mark(); index-- > 0;) free(index);
        count_ = 0;
    }

    /// The default id for `none`.
    Id id(std::uint32_t index) const {
        if (index == none) return {};
        return {Kind << 62 | std::uint64_t{entries_[index].generation} << 32 | (index + 1)};
    }

    bool has(std::uint32_t index) const { return index < high_mark() && entries_[index].alive; }
    bool contains(Id wanted) const { return has(wanted.index()) && id(wanted.index()) == wanted; }

    std::uint32_t count() const { return count_; }
    std::uint32_t high_mark() const { return static_cast<std::uint32_t>(entries_.size()); }

    Entry& operator[](std::uint32_t index) { return entries_[index]; }
    const Entry& operator[](std::uint32_t index) const { return entries_[index]; }

    /// Calls `visit(record, index)` for each living entity, in order of index.
    template <class Visit>
    void for_each(Visit visit) {
        visit_alive(entries_, visit);
    }
    template <class Visit>
    void for_each(Visit visit) const {
        visit_alive(entries_, visit);
    }

private:
    static constexpr std::uint32_t last_generation = (1U << 30) - 1;

    static void visit_alive(auto& entries, auto& visit) {
        std::uint32_t index = 0;
        for (auto& entry : entries) {
            if (entry.alive) visit(entry, index);
            ++index;
        }
    }

    void free(std::uint32_t index) {
        entries_[index] = {{}, false, entries_[index].generation};
        if (entries_[index].generation < last_generation) freed_.push_back(index);
    }

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> freed_;
    std::uint32_t count_ = 0;
};

} // namespace brigade::reference
