#include "snapshot/checksum.hpp"

#include "snapshot/entities.hpp"
#include "support/archive.hpp"
#include "support/array_of.hpp"
#include "support/digest.hpp"

namespace brigade::detail {
namespace {

/// Starting from its name and index keeps entities from trading places unnoticed.
template <class Kind>
BRIGADE_FLATTEN std::uint64_t digest_of(const Simulation& sim, std::uint32_t index) {
    constexpr Digest of_name = [] {
        Digest digest;
        for (const char* letter = Kind::name; *letter != 0; ++letter) digest.add(static_cast<std::uint8_t>(*letter));
        return digest;
    }();
    Digest digest = of_name;
    digest.add(index);
    const auto add = [&](const char* /*name*/, auto field) { digest.add(to_number(field)); };
    Kind::describe(sim, index, add);
    return digest.value();
}

template <class Kind>
std::uint64_t& part_for(Checksums& sums) {
    return sums.parts[static_cast<std::size_t>(Kind::subsystem)];
}

/// Adds the things of which there is one, and sums up.
Checksums completed(const Simulation& sim, Checksums sums) {
    const auto add = [&]<class Kind>(Kind) { part_for<Kind>(sums) += digest_of<Kind>(sim, 0); };
    add(Description::Rules{});
    Description::Singles::for_each(add);
    Digest whole;
    for (const std::uint64_t part : sums.parts) whole.add(part);
    sums.whole = whole.value();
    return sums;
}

/// Gathers the changes of all sources in the list of the first, so that each entity is there once.
std::span<const std::uint32_t> changed_entities(std::span<const Source> sources, std::uint32_t count) {
    RawTable& first = *sources.front().table;
    for (const Source& source : sources.subspan(1)) {
        for (const std::uint32_t row : source.table->changed(checksum_watcher)) {
            if (row >> source.shift < count) first.list(checksum_watcher, row >> source.shift);
        }
    }
    return first.changed(checksum_watcher);
}

} // namespace

Checksums full_checksums(const Simulation& sim) {
    Checksums sums;
    Description::Entities::for_each([&]<class Kind>(Kind) {
        for (std::uint32_t index = 0; index < Kind::count(sim); ++index) {
            part_for<Kind>(sums) += digest_of<Kind>(sim, index);
        }
    });
    return completed(sim, sums);
}

RunningChecksums::RunningChecksums(Memory& memory)
    : kinds_(array_of<Digests>(memory, std::make_index_sequence<Description::Entities::size>{})) {}

bool RunningChecksums::make_room(Simulation& sim) {
    bool enough = true;
    Digests* digests = kinds_.data();
    Description::Entities::for_each([&]<class Kind>(Kind) {
        const auto sources = Kind::sources(sim);
        enough = enough && (digests++)->of_entity.reserve(sources.front().table->capacity());
        if (watching_) return;
        for (const Source& source : sources) enough = enough && source.table->watch(checksum_watcher);
    });
    if (!enough) stop_watching(sim);
    watching_ = enough;
    return enough;
}

void RunningChecksums::stop_watching(Simulation& sim) {
    Description::Entities::for_each([&]<class Kind>(Kind) {
        for (const Source& source : Kind::sources(sim)) source.table->unwatch(checksum_watcher);
    });
    for (Digests& digests : kinds_) digests.sum = digests.count = 0;
    watching_ = false;
}

Checksums RunningChecksums::update(Simulation& sim) {
    ticks_unasked_ = 0;
    if (!make_room(sim)) return full_checksums(sim);
    Checksums sums;
    Digests* next = kinds_.data();
    Description::Entities::for_each([&]<class Kind>(Kind) {
        Digests& digests = *next++;
        const std::uint32_t count = Kind::count(sim);
        while (digests.count > count) digests.sum -= digests.of_entity[--digests.count];
        const auto sources = Kind::sources(sim);
        const std::span<const std::uint32_t> changed = changed_entities(sources, digests.count);
        for (std::size_t at = 0; at < changed.size(); ++at) {
            if (const std::size_t soon = at + 6; soon < changed.size() && changed[soon] < digests.count) {
                for (const Source& source : sources) source.table->prefetch_row(changed[soon] << source.shift);
                prefetch(&digests.of_entity[changed[soon]]);
            }
            if (changed[at] >= digests.count) continue;
            const std::uint64_t digest = digest_of<Kind>(sim, changed[at]);
            digests.sum += digest - std::exchange(digests.of_entity[changed[at]], digest);
        }
        for (; digests.count < count; ++digests.count) {
            digests.sum += digests.of_entity[digests.count] = digest_of<Kind>(sim, digests.count);
        }
        part_for<Kind>(sums) += digests.sum;
    });
    Description::Entities::for_each([&]<class Kind>(Kind) {
        for (const Source& source : Kind::sources(sim)) source.table->forget_changes(checksum_watcher);
    });
    return completed(sim, sums);
}

} // namespace brigade::detail
