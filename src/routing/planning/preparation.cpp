#include "routing/planning/preparation.hpp"

namespace brigade::detail {

void Preparation::note_change(std::uint32_t node) {
    if (state_ == State::unsuited && --changes_until_retry_ == 0) state_ = State::outgrown;
    if (state_ != State::built) return;
    if (changed_.room() == 0) {
        changed_.sort_unique();
        if (changed_.room() < changed_.size()) state_ = State::outgrown;
    }
    if (state_ == State::built) changed_.push_in_room(node);
}

void Preparation::forget() {
    state_ = State::unprepared;
    hierarchy_.release();
    tabulation_.release();
    placements_.release();
    changed_.release();
}

bool Preparation::update() {
    if (state_ == State::unsuited || current() != nullptr) return true;
    Prepared prepared = state_ == State::built ? repair() : Prepared::unsuited;
    if (prepared == Prepared::unsuited) prepared = build();
    if (prepared != Prepared::yes) forget();
    if (prepared == Prepared::no_memory) return false;
    state_ = prepared == Prepared::yes ? State::built : State::unsuited;
    changes_until_retry_ = std::uint64_t{graph_.links().count()} / 2 + 1;
    return true;
}

Prepared Preparation::build() {
    forget();
    Prepared prepared = dissect(memory_, graph_, hierarchy_, placements_);
    if (prepared == Prepared::yes && !hierarchy_.patterns.open(hierarchy_.regions.size())) return Prepared::no_memory;
    if (prepared == Prepared::yes) prepared = tabulation_.run(placements_);
    if (prepared != Prepared::yes) return prepared;
    placements_.release();
    tabulation_.release();
    most_regions_ = std::uint64_t{hierarchy_.regions.size()} * 3 / 2 + 32;
    most_bytes_ = 2 * hierarchy_.table_bytes() + std::uint64_t{graph_.links().count()} * 16 + (256 << 10);
    const bool fits = hierarchy_.trim() && changed_.reserve(graph_.nodes().count() / 8 + 256);
    return fits ? Prepared::yes : Prepared::no_memory;
}

Prepared Preparation::repair() {
    changed_.sort_unique();
    placements_.clear();
    Prepared prepared = rearrangement_.run(changed_, placements_);
    changed_.clear();
    if (prepared == Prepared::yes) prepared = tabulation_.run(placements_);
    const bool worn = hierarchy_.regions.size() > most_regions_ || hierarchy_.table_bytes() > most_bytes_;
    return prepared == Prepared::yes && worn ? Prepared::unsuited : prepared;
}

} // namespace brigade::detail
