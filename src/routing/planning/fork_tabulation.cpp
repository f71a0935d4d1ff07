#include "routing/planning/tabulation.hpp"

#include <numeric>

namespace brigade::detail {
namespace {

/// Crossings are kept if working them out again would take this many steps for each.
constexpr std::uint64_t steps_worth_a_crossing = 200;
/// Moving a distance into place takes as long as this many additions in lanes.
constexpr std::uint64_t steps_to_move = 24;

/// The distances between the nodes of a fork's front. Each row has its inner and its border columns in whole lanes.
struct Front {
    Front(const Region& fork, std::uint32_t* matrix)
        : values(matrix), inner(fork.inner), border(fork.border), border_column(in_whole_lanes(inner)),
          stride(border_column + in_whole_lanes(border)) {}

    [[nodiscard]] std::uint32_t* row(std::size_t node) const { return values + node * stride; }
    [[nodiscard]] std::uint32_t column(std::uint32_t node) const {
        return node < inner ? node : node - inner + border_column;
    }
    [[nodiscard]] std::uint32_t& at(std::uint32_t from, std::uint32_t to) const { return row(from)[column(to)]; }

    /// Lets the ways from some rows to `Width` lanes of columns go by one inner node.
    template <std::uint32_t Width>
    BRIGADE_INLINE void relax_panel(std::uint32_t first_row, std::uint32_t end_row, std::size_t first_column) const {
        for (std::uint32_t from = first_row; from < end_row; ++from) {
            std::uint32_t* out = row(from) + first_column;
            const std::uint32_t *to_inner = row(from), *onward = values + first_column;
            std::array<Lanes, Width> best;
            for (std::size_t part = 0; part < Width; ++part) best[part] = Lanes(out + part * lane_count);
            for (std::uint32_t via = 0; via < inner; ++via, onward += stride) {
                const Lanes first(to_inner[via]);
                for (std::size_t part = 0; part < Width; ++part)
                    best[part].relax(first, Lanes(onward + part * lane_count));
            }
            for (std::size_t part = 0; part < Width; ++part) best[part].store(out + part * lane_count);
        }
    }

    /// The same for a range of columns. With `triangle`, only on and below the diagonal.
    BRIGADE_INLINE void relax(std::uint32_t first_row, std::uint32_t end_row, std::uint32_t first_column,
                              std::uint32_t end_column, bool triangle) const {
        for (std::uint32_t at = first_column; at < end_column; at += 4 * lane_count) {
            const std::uint32_t top = first_row + (triangle ? at - first_column : 0);
            switch ((end_column - at) / lane_count) {
            case 1:
                relax_panel<1>(top, end_row, at);
                break;
            case 2:
                relax_panel<2>(top, end_row, at);
                break;
            case 3:
                relax_panel<3>(top, end_row, at);
                break;
            default:
                relax_panel<4>(top, end_row, at);
            }
        }
    }

    /// Floyd and Warshall's closure, among the inner nodes.
    BRIGADE_INLINE void close_inner() const {
        for (std::uint32_t via = 0; via < inner; ++via) {
            for (std::uint32_t from = 0; from < inner; ++from) {
                const Lanes first(row(from)[via]);
                for (std::uint32_t to = 0; to < border_column; to += lane_count) {
                    Lanes best(row(from) + to);
                    best.relax(first, Lanes(row(via) + to));
                    best.store(row(from) + to);
                }
            }
        }
    }

    /// Copies the ways from some rows to the inner nodes into the ways back.
    void mirror(std::uint32_t first_row, std::uint32_t end_row) const {
        for (std::uint32_t from = first_row; from < end_row; ++from) {
            const std::uint32_t back = column(from);
            for (std::uint32_t to = 0; to < std::min(from, inner); ++to) row(to)[back] = row(from)[to];
        }
    }

    std::uint32_t* values;
    std::uint32_t inner, border, border_column, stride;
};

std::uint64_t steps_for(const Region& fork) {
    const std::uint64_t front = fork.front();
    return (front * front * (fork.inner + steps_to_move) + 4096) / (fork.directed ? 1 : 2);
}

} // namespace

Prepared Tabulation::tabulate_fork(std::uint32_t index, std::uint64_t& rework) {
    Region& fork = hierarchy_.regions[index];
    if (!list_front(index)) return Prepared::no_memory;
    steps_ += steps_for(fork);
    rework += steps_for(fork);
    const std::uint64_t cells = std::uint64_t{fork.front()} * Front(fork, nullptr).stride;
    if (fork.front() > front_limit || steps_ > step_limit_ || 4 * cells > byte_limit_) return Prepared::unsuited;
    matrix_.clear();
    if (!matrix_.extend(cells, endless) || !marks_.resize(fork.front())) return Prepared::no_memory;
    pour(fork, 1);
    pour(fork, 0);
    eliminate(fork);
    const Front front(fork, matrix_.begin());
    const std::uint32_t* crossings = fork.border == 0 ? nullptr : &front.at(fork.inner, fork.inner);
    const bool fits = push_crossings(fork, crossings, front.stride) && (!fork.stale || store_fork(index, rework));
    return fits ? Prepared::yes : Prepared::no_memory;
}

/// Merges the borders of the halves.
bool Tabulation::list_front(std::uint32_t index) {
    Region& fork = hierarchy_.regions[index];
    const Region &first = hierarchy_.regions[fork.halves[0]], &second = hierarchy_.regions[fork.halves[1]];
    const std::span<const std::uint32_t> a = hierarchy_.border_of(first), b = hierarchy_.border_of(second);
    nodes_.clear();
    places_.clear();
    if (!nodes_.make_room(a.size() + b.size()) || !places_.make_room(a.size() + b.size())) return false;
    for (const bool inner : {true, false}) {
        for (std::uint16_t in_a = 0, in_b = 0; in_a < a.size() || in_b < b.size();) {
            const std::uint32_t of_a = in_a < a.size() ? a[in_a] : none, of_b = in_b < b.size() ? b[in_b] : none;
            const std::array places = {of_a <= of_b ? in_a++ : no_place, of_b <= of_a ? in_b++ : no_place};
            if ((of_a == of_b && hierarchy_.homes[of_a] == index) != inner) continue;
            nodes_.push_in_room(std::min(of_a, of_b));
            places_.push_in_room(places);
        }
        if (inner) fork.inner = static_cast<std::uint16_t>(nodes_.size());
    }
    fork.border = static_cast<std::uint16_t>(nodes_.size() - fork.inner);
    fork.unit = std::gcd(first.unit, second.unit);
    fork.directed = first.directed || second.directed;
    return true;
}

/// Enters the crossings of a half. If the fork is not directed, that fills only the lower triangle.
void Tabulation::pour(const Region& fork, std::uint32_t side) {
    const Region half = hierarchy_.regions[fork.halves[side]];
    const Front front(fork, matrix_.begin());
    std::uint32_t* node_at = marks_.begin();
    for (std::uint32_t node = 0; node < fork.front(); ++node) {
        if (places_[node][side] != no_place) node_at[places_[node][side]] = node;
    }
    const auto enter = [&, front, directed = fork.directed](const auto* crossings) {
        const auto lower = [&](std::uint32_t from, std::uint32_t to, std::uint32_t distance) {
            front.at(from, to) = std::min(front.at(from, to), distance);
        };
        for (std::uint32_t from = 0; from < half.border; ++from) {
            const std::uint32_t a = node_at[from];
            for (const std::uint32_t b : std::span(node_at, half.crossings_in_row(from))) {
                const std::uint32_t distance = widened(*crossings++, half.unit);
                lower(directed ? a : std::max(a, b), directed ? b : std::min(a, b), distance);
                if (directed && !half.directed) lower(b, a, distance);
            }
        }
    };
    if (half.keeps_crossings) {
        with_width(half.wide_crossings,
                   half.is_leaf() ? hierarchy_.leaf_tables(half).crossings : hierarchy_.fork_tables(half).crossings,
                   enter);
        return;
    }
    enter(last_crossings(half).data());
    pending_.set_size(pending_.size() - half.crossing_count());
}

/// Lets every way go through the inner nodes.
void Tabulation::eliminate(const Region& fork) {
    vectorised([&]() BRIGADE_INLINE {
        const Front front(fork, matrix_.begin());
        const std::uint32_t inner = fork.inner, all = fork.front();
        for (std::uint32_t node = 0; node < inner; ++node) front.at(node, node) = 0;
        if (!fork.directed) front.mirror(0, inner);
        front.close_inner();
        front.relax(inner, all, 0, front.border_column, false);
        fork.directed ? front.relax(0, inner, front.border_column, front.stride, false) : front.mirror(inner, all);
        front.relax(inner, all, front.border_column, front.stride, !fork.directed);
    });
}

bool Tabulation::store_fork(std::uint32_t index, std::uint64_t rework) {
    Region& fork = hierarchy_.regions[index];
    const Front front(fork, matrix_.begin());
    const Packer packer = fork.packer();

    fork.keeps_crossings = rework >= steps_worth_a_crossing * fork.crossing_count();

    fork.wide_crossings = fork.keeps_crossings && packer.needs_width(last_crossings(fork));
    fork.wide_spokes = false;
    for (std::uint32_t node = 0; node < fork.front() && !fork.wide_spokes; ++node) {
        fork.wide_spokes =
            packer.needs_width({front.row(node), fork.directed && node < fork.inner ? front.stride : fork.inner});
    }
    if (!hierarchy_.give_block(index)) return false;

    const ForkTables tables = hierarchy_.fork_tables(fork);
    std::ranges::copy(places_, tables.places);
    std::ranges::copy(nodes_, tables.nodes);
    with_width(fork.wide_spokes, tables.inward, [&](auto* spokes) {
        for (std::uint32_t from = 0; from < fork.front(); ++from, spokes += fork.inner)
            packer.pack({front.row(from), fork.inner}, spokes);
    });
    if (fork.directed) {
        with_width(fork.wide_spokes, tables.outward, [&](auto* spokes) {
            for (std::uint32_t to = 0; to < fork.front(); ++to) {
                for (std::uint32_t from = 0; from < fork.inner; ++from) packer.pack({&front.at(from, to), 1}, spokes++);
            }
        });
    }
    if (fork.keeps_crossings) keep_crossings(fork, tables.crossings);
    hierarchy_.share_shape(index);
    fork.stale = false;
    return true;
}

} // namespace brigade::detail
