#include "routing/routes.hpp"

#include <bit>

namespace brigade::detail {

bool Routes::reserve(std::uint32_t nodes, std::uint32_t links) {
    const std::size_t known = row_of_.capacity();
    if (!search_.reserve(nodes, links) || !destinations_.reserve(nodes) || !row_of_.reserve(nodes)) return false;
    std::ranges::fill(row_of_.first(row_of_.capacity()).subspan(known), none);
    return true;
}

bool Routes::reserve_rows(std::uint32_t nodes, std::uint32_t destinations) {
    return reserve_words(words_in_row(nodes, 16) * std::min(nodes, destinations));
}

bool Routes::reserve_words(std::uint64_t words) {
    return ways_.reserve(words, static_cast<std::size_t>(rows_filled_ * row_bits_ / word_bits));
}

void Routes::clear() {
    while (!destinations_.empty()) row_of_[destinations_.pop()] = none;
    rows_filled_ = 0;
    complete_since_ = ++clearings_;
}

bool Routes::prepare(std::uint32_t destination) {
    const bool wanted = row_of_[destination] != none;
    want(destination);
    if (update()) return true;
    if (!wanted) row_of_[destinations_.pop()] = none;
    return false;
}

void Routes::adopt(const Routes& other) {
    const std::uint64_t words = other.rows_filled_ * other.row_bits_ / word_bits;
    if (other.fingerprint_ != graph_.fingerprint() || words == 0 || !reserve_words(words)) return;
    // Its destinations come first, so that its rows keep their numbers.
    const std::size_t rows = other.rows_filled_;
    for (std::uint32_t row = 0; row < rows; ++row) {
        const std::uint32_t destination = other.destinations_.begin()[row];
        want(destination);
        const std::uint32_t displaced = std::exchange(destinations_.begin()[row], destination);
        destinations_.begin()[row_of_[destination]] = displaced;
        std::swap(row_of_[destination], row_of_[displaced]);
    }
    std::copy_n(other.ways_.data(), words, ways_.data());
    lay_out(other.way_bits_);
    rows_filled_ = rows;
}

void Routes::lay_out(std::uint32_t way_bits) {
    fingerprint_ = graph_.fingerprint();
    row_bits_ = words_in_row(graph_.nodes().count(), way_bits) * word_bits;
    way_bits_ = way_bits;
    way_mask_ = (1U << way_bits) - 1;
    search_.load(graph_);
}

bool Routes::fill_rows() {
    const std::uint32_t nodes = graph_.nodes().count();
    const auto rows = static_cast<std::uint32_t>(destinations_.size());
    if (fingerprint_ != graph_.fingerprint()) rows_filled_ = 0;
    if (rows == 0) return true;
    search_.load(graph_);
    const auto way_bits = std::bit_ceil(static_cast<std::uint32_t>(std::bit_width(search_.most_exits() - 1)));
    const std::uint64_t row_words = words_in_row(nodes, way_bits);
    if (rows * row_words > ways_.capacity() && !reserve_words(grown(rows, nodes) * row_words)) return false;
    lay_out(way_bits);
    for (; rows_filled_ < rows; ++rows_filled_) {
        search_.run(destinations_.begin()[rows_filled_]);
        pack_row(search_.ways(), &ways_[static_cast<std::size_t>(rows_filled_ * row_words)]);
    }
    return true;
}

void Routes::pack_row(std::span<const std::uint16_t> ways, std::uint32_t* row) const {
    const std::uint32_t way_bits = way_bits_, way_mask = way_mask_;
    for (std::size_t node = 0; node < ways.size();) {
        std::uint32_t word = 0;
        for (std::uint32_t bit = 0; bit < word_bits && node < ways.size(); bit += way_bits) {
            word |= (ways[node++] & way_mask) << bit;
        }
        *row++ = word;
    }
}

} // namespace brigade::detail
