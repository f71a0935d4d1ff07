#pragma once

#include <cstddef>
#include <span>

namespace brigade::detail {

/// Applies every entry in order, also after a refusal, and returns the first outcome that is a refusal.
/// `outcomes` is empty or as long as `entries`. A default outcome means success.
template <class Entry, class Outcome, class Apply, class Refused>
Outcome apply_batch(std::span<const Entry> entries, std::span<Outcome> outcomes, Apply apply, Refused refused) {
    Outcome first{};
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Outcome outcome = apply(entries[i]);
        if (!outcomes.empty()) outcomes[i] = outcome;
        if (refused(outcome) && !refused(first)) first = outcome;
    }
    return first;
}

} // namespace brigade::detail
