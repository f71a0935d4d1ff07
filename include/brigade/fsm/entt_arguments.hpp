#pragma once

// Internal: how guards and updates get at a registry.

#include <brigade/fsm/arguments.hpp>

#include <entt/entity/registry.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

namespace brigade::detail::fsm {

/// The part that a `RegistryMachine` adds to its schema: which entity each agent is, and where its components are.
class Entities {
public:
    explicit Entities(entt::registry& source) : registry(&source) {}

    void bind(std::uint32_t index, entt::entity entity) {
        by_index.resize(std::max<std::size_t>(by_index.size(), index + 1), entt::null);
        if (by_index[index] != entt::null) slot_of(by_index[index]) = unbound;
        by_index[index] = entity;
        if (entity != entt::null) {
            by_entity_.resize(std::max<std::size_t>(by_entity_.size(), entt::to_entity(entity) + 1), unbound);
            slot_of(entity) = index;
        }
        for (auto&& [type, table] : tables_) {
            if (table.rebound.size() <= by_index.size()) table.rebound.push_back(index);
        }
    }

    /// Call when the registry may have changed.
    void expire() { ++epoch_; }

    /// Brings the addresses of one component up to date. Looking each up for every guard and update would cost more
    /// than most of those do. So they are kept, and a copy of the storage's order shows which have moved.
    template <class Component>
    void refresh() {
        Table& table = tables_[entt::type_hash<Component>::value()];
        if (std::exchange(table.epoch, epoch_) == epoch_) return;
        auto& storage = registry->storage<Component>();
        table.addresses.resize(by_index.size());
        const auto look_up = [&](std::uint32_t index) {
            const entt::entity entity = by_index[index];
            table.addresses[index] =
                entity != entt::null && storage.contains(entity) ? address(storage, entity) : nullptr;
        };
        const auto moved = [&](entt::entity entity) {
            const std::size_t number = entt::to_entity(entity);
            if (number < by_entity_.size() && by_entity_[number] != unbound) look_up(by_entity_[number]);
        };

        if (table.note_pages(storage) || table.rebound.size() > by_index.size()) {
            for (std::uint32_t index = 0; index < by_index.size(); ++index) look_up(index);
        }
        std::ranges::for_each(table.rebound, look_up);
        table.rebound.clear();
        table.compare({storage.data(), storage.size()}, moved);
    }

    /// By agent index; null where the component is lacking.
    template <class Component>
    [[nodiscard]] void* const* addresses() const {
        return tables_.at(entt::type_hash<Component>::value()).addresses.data();
    }

    entt::registry* registry;
    std::vector<entt::entity> by_index; ///< Null where there is no agent.

private:
    static constexpr std::uint32_t unbound = 0xFFFFFFFF;

    struct Table {
        /// True if a page of the storage has been replaced since the last call.
        template <class Storage>
        bool note_pages(Storage& storage) {
            constexpr std::size_t size = entt::component_traits<typename Storage::element_type>::page_size;
            bool replaced = false;
            if constexpr (size != 0) {
                const std::size_t count = (storage.size() + size - 1) / size;
                replaced = !std::equal(pages.data(), pages.data() + std::min(count, pages.size()), storage.raw());
                pages.assign(storage.raw(), storage.raw() + count);
            }
            return replaced;
        }

        /// Calls `moved` with the old and the new entity of each position that differs.
        void compare(std::span<const entt::entity> present, const auto& moved) {
            constexpr std::size_t block = 256;
            std::for_each(order.data() + std::min(order.size(), present.size()), order.data() + order.size(), moved);
            order.resize(present.size(), entt::null);
            for (std::size_t first = 0; first < order.size(); first += block) {
                const std::size_t count = std::min(block, order.size() - first);
                if (std::memcmp(&order[first], &present[first], count * sizeof(entt::entity)) == 0) continue;
                for (std::size_t at = first; at < first + count; ++at) {
                    if (order[at] == present[at]) continue;
                    moved(std::exchange(order[at], present[at]));
                    moved(present[at]);
                }
            }
        }

        std::vector<void*> addresses;
        std::vector<entt::entity> order;
        std::vector<const void*> pages;
        std::vector<std::uint32_t> rebound; ///< Agents that have come or gone. When it overflows, all are looked up.
        std::uint64_t epoch = 0;
    };

    /// An empty component has no address, so any that is not null stands for it.
    template <class Storage>
    static void* address(Storage& storage, entt::entity entity) {
        if constexpr (entt::component_traits<typename Storage::element_type>::page_size == 0)
            return &storage;
        else
            return &storage.get(entity);
    }

    std::uint32_t& slot_of(entt::entity entity) { return by_entity_[entt::to_entity(entity)]; }

    std::vector<std::uint32_t> by_entity_;
    entt::dense_map<entt::id_type, Table> tables_;
    std::uint64_t epoch_ = 0;
};

template <>
struct InputOf<Entities> {
    using Type = std::tuple<Entities&>;
};

template <class Schema>
Entities& entities_of(const void* inputs) {
    return std::get<Entities&>(*static_cast<const typename Schema::Inputs*>(inputs));
}

/// Any type that means nothing else is a component.
template <class Schema, class Component>
    requires(Schema::template has<Entities>)
struct OtherArgument<Schema, Component> {
    static constexpr Reach reach = std::is_pointer_v<Component> ? Reach::unknown : Reach::own;

    static void prepare(const void* inputs) { entities_of<Schema>(inputs).template refresh<Component>(); }

    explicit OtherArgument(const Batch& batch)
        : addresses(entities_of<Schema>(batch.inputs).template addresses<Component>()) {}

    bool has(const auto& row) const { return addresses[row.index] != nullptr; }
    decltype(auto) get(const auto& row) const {
        if constexpr (entt::component_traits<Component>::page_size == 0)
            return Component{};
        else
            return *static_cast<Component*>(addresses[row.index]);
    }

    void* const* addresses;
};

template <class Schema>
    requires(Schema::template has<Entities>)
struct Argument<Schema, entt::entity> {
    static constexpr Reach reach = Reach::fixed;
    explicit Argument(const Batch& batch) : entities(entities_of<Schema>(batch.inputs).by_index.data()) {}
    entt::entity get(const auto& row) const { return entities[row.index]; }
    const entt::entity* entities;
};

template <class Schema>
    requires(Schema::template has<Entities>)
struct Argument<Schema, entt::registry> {
    static constexpr Reach reach = Reach::others;
    explicit Argument(const Batch& batch) : registry(entities_of<Schema>(batch.inputs).registry) {}
    const entt::registry& get(const auto& /*row*/) const { return *registry; }
    const entt::registry* registry;
};

} // namespace brigade::detail::fsm
