#include "routing/planning/patches.hpp"

#include "routing/planning/layout.hpp"

#include <cstdlib>

namespace brigade::detail {
namespace {

/// A square is four links wide, and so has this many on a map with eight neighbours.
constexpr std::uint32_t patch_limit = 64;
constexpr std::uint32_t squares_at_a_node = 4;

using Square = std::array<std::int32_t, 2>;

bool is_open(const Graph& graph, std::uint32_t link) { return graph.links().alive(link) && !graph.link(link).closed; }

/// Squares in the plane in which the links mostly run, sized by a sample of them.
class Ground {
public:
    explicit Ground(const Graph& graph) : graph_(graph) {
        constexpr std::uint32_t draws = 255;
        std::array<std::int64_t, draws> spans{};
        std::array<std::int64_t, 3> totals{};
        std::uint32_t count = 0;
        for (std::uint32_t draw = 0; draw < draws && graph.links().count() != 0; ++draw) {
            const auto index = static_cast<std::uint32_t>(scramble(draw) % graph.links().high_mark());
            if (!graph.links().alive(index)) continue;
            for (std::uint32_t axis = 0; axis < 3; ++axis) {
                const std::int64_t span = std::abs(along(axis, graph.link(index).a) - along(axis, graph.link(index).b));
                totals[axis] += span;
                spans[count] = std::max(spans[count], span);
            }
            ++count;
        }
        std::sort(spans.begin(), spans.begin() + count);
        side_ = static_cast<std::uint32_t>(std::clamp<std::int64_t>(4 * spans[count / 2], 4, none));
        const auto flattest = std::ranges::min_element(totals) - totals.begin();
        axes_ = {flattest == 0 ? 1U : 0U, flattest == 2 ? 1U : 2U};
    }

    [[nodiscard]] Square square_of(const Link& link) const {
        const auto index = [&](std::uint32_t axis) {
            const std::int64_t least = std::min(along(axis, link.a), along(axis, link.b));
            return static_cast<std::int32_t>(static_cast<std::uint32_t>(least - INT32_MIN) / side_);
        };
        return {index(axes_[0]), index(axes_[1])};
    }

private:
    [[nodiscard]] std::int64_t along(std::uint32_t axis, std::uint32_t node) const {
        return coordinate(graph_, node, axis);
    }

    const Graph& graph_;
    std::array<std::uint32_t, 2> axes_{};
    std::uint32_t side_ = 1;
};

/// Disjoint sets of links, none larger than a patch.
class LinkSets {
public:
    explicit LinkSets(Memory& memory) : above_(memory) {}

    [[nodiscard]] bool reset(std::uint32_t links) { return above_.extend(links, -1); }

    std::uint32_t root(std::uint32_t link) {
        while (above_[link] >= 0) link = above_[link];
        return link;
    }

    /// Returns the root of the set that then holds `link`.
    std::uint32_t join(std::uint32_t other, std::uint32_t link) {
        std::uint32_t a = root(other), b = root(link);
        if (a == b || above_[a] + above_[b] < -std::int32_t{patch_limit}) return b;
        if (above_[a] > above_[b]) std::swap(a, b);
        above_[a] += std::exchange(above_[b], static_cast<std::int32_t>(a));
        return a;
    }

private:
    Array<std::int32_t> above_; ///< At a root, minus the size.
};

struct Contact {
    std::uint64_t pair;
    std::uint32_t weight;
};

/// Notes that these patches share a node: each with each if they are few, and otherwise in a row.
bool add_contacts(std::span<const std::uint32_t> sharing, Array<Contact>& contacts) {
    const std::size_t count = sharing.size();
    const bool few = count <= squares_at_a_node;
    if (!contacts.make_room(2 * count)) return false;
    for (std::size_t second = 1; second < count; ++second) {
        const auto weight = static_cast<std::uint32_t>(Patches::node_weight / (few ? count * count / 4 : 2));
        for (std::size_t first = few ? 0 : second - 1; first < second; ++first) {
            contacts.push_in_room({std::uint64_t{sharing[first]} << 32 | sharing[second], weight});
        }
    }
    return true;
}

} // namespace

bool Patches::build(const Graph& graph) { return gather(graph) && connect(graph); }

bool Patches::gather(const Graph& graph) {
    const std::uint32_t links = graph.links().high_mark();
    const Ground ground(graph);
    LinkSets sets(memory_);
    if (!sets.reset(links) || !patch_of_link.extend(links, none)) return false;
    graph.nodes().for_each_alive([&](std::uint32_t node) {
        std::array<Square, squares_at_a_node> squares{};
        std::array<std::uint32_t, squares_at_a_node> roots{};
        std::uint32_t seen = 0;
        graph.for_each_link_at(node, [&](std::uint32_t index, const Link& link) {
            if (link.closed) return;
            const Square square = ground.square_of(link);
            for (std::uint32_t at = 0; at < std::min(seen, squares_at_a_node); ++at) {
                if (squares[at][0] != square[0] || squares[at][1] != square[1]) continue;
                roots[at] = sets.join(roots[at], index);
                return;
            }
            squares[seen % squares_at_a_node] = square;
            roots[seen++ % squares_at_a_node] = index;
        });
    });
    for (std::uint32_t link = 0; link < links; ++link) {
        if (!is_open(graph, link)) continue;
        std::uint32_t& patch = patch_of_link[sets.root(link)];
        if (patch == none) {
            patch = patches.size();
            if (!patches.push({ground.square_of(graph.link(link))})) return false;
        }
        patch_of_link[link] = patch;
        ++patches[patch].links;
    }
    return true;
}

bool Patches::connect(const Graph& graph) {
    Array<Contact> contacts(memory_);
    Array<std::uint32_t> sharing(memory_), last_node(memory_);
    if (!sharing.reserve(patches.size()) || !last_node.extend(patches.size(), none)) return false;
    bool fits = true;
    graph.nodes().for_each_alive([&](std::uint32_t node) {
        sharing.clear();
        graph.for_each_link_at(node, [&](std::uint32_t index, const Link& /*link*/) {
            const std::uint32_t patch = patch_of_link[index];
            if (patch == none || std::exchange(last_node[patch], node) == node) return;
            sharing.push_in_room(patch);
            ++patches[patch].nodes;
        });
        std::ranges::sort(sharing);
        fits = fits && add_contacts(sharing, contacts);
    });
    if (!fits) return false;

    std::ranges::sort(contacts, {}, &Contact::pair);
    std::uint32_t count = 0;
    for (const Contact contact : contacts) {
        if (count != 0 && contacts[count - 1].pair == contact.pair) {
            contacts[count - 1].weight += contact.weight;
            continue;
        }
        contacts[count++] = contact;
        ++patches[static_cast<std::uint32_t>(contact.pair >> 32)].end_arc;
        ++patches[contact.pair & none].end_arc;
    }
    contacts.set_size(count);
    std::uint32_t total = 0;
    for (Patch& patch : patches) {
        patch.first_arc = total;
        total += std::exchange(patch.end_arc, total);
    }
    if (!arcs.resize(total)) return false;
    for (const Contact& contact : contacts) {
        const auto a = static_cast<std::uint32_t>(contact.pair >> 32), b = static_cast<std::uint32_t>(contact.pair);
        const std::uint32_t there = patches[a].end_arc++, back = patches[b].end_arc++;
        arcs[there] = {b, contact.weight, back};
        arcs[back] = {a, contact.weight, there};
    }
    return true;
}

} // namespace brigade::detail
