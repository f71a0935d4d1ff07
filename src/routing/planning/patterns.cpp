#include "routing/planning/patterns.hpp"

#include <bit>

namespace brigade::detail {

bool Patterns::open(std::uint32_t regions) { return sightings_.extend(std::bit_ceil(2 * regions), {}); }

bool Patterns::close() {
    sightings_.release();
    return words_.shrink(0);
}

void Patterns::release() {
    sightings_.release();
    words_.release();
}

std::uint32_t Patterns::match(std::span<const std::byte> bytes) {
    const auto words = static_cast<std::uint32_t>(bytes.size() / sizeof(std::uint64_t));
    if (!is_open() || words == 0) return none;
    std::uint64_t hash = words;
    for (std::size_t at = 0; at < bytes.size(); at += sizeof hash) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[at], sizeof word);
        hash = std::rotl(hash, 23) * 5 + scramble(word);
    }
    std::uint64_t slot = scramble(hash);
    for (;; ++slot) {
        Sighting& sighting = sightings_[static_cast<std::size_t>(slot & (sightings_.size() - 1))];
        if (sighting.words == 0) {
            sighting = {hash, words};
            return none;
        }
        if (sighting.hash != hash || sighting.words != words) continue;
        if (sighting.pattern != none)
            return std::memcmp(at(sighting.pattern), bytes.data(), bytes.size()) == 0 ? sighting.pattern : none;
        const std::uint32_t pattern = words_.size();
        if (std::uint64_t{pattern} + words >= none || !words_.resize(pattern + words)) return none;
        std::memcpy(&words_[pattern], bytes.data(), bytes.size());
        return sighting.pattern = pattern;
    }
}

} // namespace brigade::detail
