#pragma once

// Internal: from an agent's index to its entity and its components, with no search.

#include <entt/entity/registry.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

namespace brigade::detail::fsm {

/// Which entity each agent is, both ways round.
class AgentEntities {
public:
    static constexpr std::uint32_t no_agent = 0xFFFFFFFF;

    void bind(std::uint32_t index, entt::entity entity) {
        if (index >= entities_.size()) entities_.resize(index + 1, entt::null);
        if (entities_[index] != entt::null) indices_[entt::to_entity(entities_[index])] = no_agent;
        entities_[index] = entity;
        if (entity == entt::null) return;
        if (entt::to_entity(entity) >= indices_.size()) indices_.resize(entt::to_entity(entity) + 1, no_agent);
        indices_[entt::to_entity(entity)] = index;
    }

    /// Null where there is no agent.
    [[nodiscard]] std::span<const entt::entity> by_index() const { return entities_; }
    /// It takes no notice of the entity's version.
    [[nodiscard]] std::uint32_t index_of(entt::entity entity) const {
        return entt::to_entity(entity) < indices_.size() ? indices_[entt::to_entity(entity)] : no_agent;
    }

private:
    std::vector<entt::entity> entities_;
    std::vector<std::uint32_t> indices_;
};

/// The address of one component of every agent. Looking it up for each guard and update would cost more than most
/// of those do. So addresses are kept, and a copy of the storage's order shows which have changed.
class ComponentTable {
public:
    void note_rebound(std::uint32_t index) {
        all_stale_ |= rebound_.size() > addresses_.size();
        if (!all_stale_) rebound_.push_back(index);
    }

    template <class Storage>
    void refresh(Storage& storage, const AgentEntities& agents) {
        constexpr std::size_t page_size = entt::component_traits<typename Storage::element_type>::page_size;
        addresses_.resize(agents.by_index().size(), this);
        const auto look_up = [&](std::uint32_t index) {
            if (index == AgentEntities::no_agent) return;
            const entt::entity entity = agents.by_index()[index];
            const bool found = entity != entt::null && storage.contains(entity);
            // Vacant indices and empty components need no real address, only one that is not null.
            void* address = found || entity == entt::null ? this : nullptr;
            if constexpr (page_size != 0) address = found ? &storage.get(entity) : address;
            lacking_ -= addresses_[index] == nullptr;
            lacking_ += address == nullptr;
            addresses_[index] = address;
        };

        if constexpr (page_size != 0)
            note_pages(std::span(storage.raw(), (storage.size() + page_size - 1) / page_size));
        for (std::uint32_t index = 0; all_stale_ && index < addresses_.size(); ++index) look_up(index);
        std::ranges::for_each(rebound_, look_up);
        all_stale_ = false;
        rebound_.clear();
        compare_order({storage.data(), storage.size()}, [&](entt::entity entity) { look_up(agents.index_of(entity)); });
    }

    /// By agent index; null where the component is lacking.
    [[nodiscard]] void* const* addresses() const { return addresses_.data(); }
    [[nodiscard]] std::size_t lacking() const { return lacking_; }

    std::uint64_t epoch = 0; ///< For its owner to note when it was refreshed.

private:
    void note_pages(const auto& pages) {
        const auto [theirs, ours] = std::ranges::mismatch(pages, pages_);
        all_stale_ |= theirs != pages.end() && ours != pages_.end();
        pages_.assign(pages.begin(), pages.end());
    }

    /// Calls `moved` with the old and the new entity of each position that differs.
    void compare_order(std::span<const entt::entity> present, const auto& moved) {
        constexpr std::size_t block = 256;
        for (std::size_t at = present.size(); at < order_.size(); ++at) moved(order_[at]);
        order_.resize(present.size(), entt::null);
        for (std::size_t first = 0; first < order_.size(); first += block) {
            const std::size_t count = (std::min)(block, order_.size() - first);
            if (std::memcmp(&order_[first], &present[first], count * sizeof(entt::entity)) == 0) continue;
            for (std::size_t at = first; at < first + count; ++at) {
                if (order_[at] == present[at]) continue;
                moved(std::exchange(order_[at], present[at]));
                moved(present[at]);
            }
        }
    }

    std::vector<void*> addresses_;
    std::size_t lacking_ = 0;
    std::vector<entt::entity> order_;
    std::vector<const void*> pages_;
    std::vector<std::uint32_t> rebound_; ///< Agents that have come or gone.
    bool all_stale_ = true;
};

} // namespace brigade::detail::fsm
