#include "routing/routes.hpp"

namespace brigade::detail {

bool Routes::reserve(std::uint32_t nodes, std::uint32_t links) {
    const std::size_t known = row_of_.capacity();
    if (!search_.reserve(nodes, links) || !destinations_.reserve(nodes) || !row_of_.reserve(nodes)) return false;
    std::ranges::fill(row_of_.first(row_of_.capacity()).subspan(known), none);
    return true;
}

bool Routes::reserve_rows(std::uint32_t nodes, std::uint32_t destinations) {
    return ways_.reserve(std::uint64_t{nodes} * std::min(nodes, destinations), rows_filled_ * row_length_);
}

void Routes::clear() {
    while (!destinations_.empty()) row_of_[destinations_.pop()] = none;
    rows_filled_ = 0;
}

bool Routes::prepare(std::uint32_t destination) {
    const bool wanted = row_of_[destination] != none;
    want(destination);
    if (update()) return true;
    if (!wanted) row_of_[destinations_.pop()] = none;
    return false;
}

bool Routes::fill_rows() {
    const std::uint32_t nodes = graph_.node_count();
    const auto rows = static_cast<std::uint32_t>(destinations_.size());
    if (fingerprint_ != graph_.fingerprint()) rows_filled_ = 0;
    if (std::uint64_t{rows} * nodes > ways_.capacity() && !reserve_rows(nodes, grown(rows, nodes))) return false;
    fingerprint_ = graph_.fingerprint();
    row_length_ = nodes;
    search_.load(graph_);
    for (; rows_filled_ < rows; ++rows_filled_) {
        search_.run(destinations_.begin()[rows_filled_]);
        std::ranges::copy(search_.ways(), &ways_[rows_filled_ * row_length_]);
    }
    return true;
}

std::uint64_t Routes::length_mm(std::uint32_t from, std::uint32_t destination) const {
    std::uint64_t length = 0;
    while (from != destination) {
        const Exit& next = exit(from, way(from, destination));
        length += next.length_mm;
        from = next.to;
    }
    return length;
}

} // namespace brigade::detail
