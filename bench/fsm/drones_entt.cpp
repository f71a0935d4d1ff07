#include "drones.hpp"
#include "scene.hpp"

#include <brigade/fsm/entt.hpp>

#include <array>

namespace brigade::bench {
namespace {

/// Both scenes have a `Drone` component, and an `InMode` tag for its mode.
class InRegistry : public Scene {
public:
    [[nodiscard]] std::vector<std::uint32_t> census() const final {
        std::vector<std::uint32_t> counts;
        for_each_mode([&]<class In>(In) { counts.push_back(static_cast<std::uint32_t>(registry.view<In>().size())); });
        return counts;
    }

protected:
    entt::entity create(const Drone& drone) {
        const entt::entity entity = registry.create();
        registry.emplace<Drone>(entity, drone);
        return entity;
    }

    entt::registry registry;
};

/// One view for each mode. The tags move when all views have run, so that nobody steps twice.
class Tags final : public InRegistry {
public:
    explicit Tags(std::uint32_t agents) {
        for_each_mode([&]<class In>(In) { tags_[static_cast<std::size_t>(In::mode)] = &registry.storage<In>(); });
        for_each_new_drone(agents, [&](const Drone& drone, Mode mode) { tag(mode).push(create(drone)); });
    }

    void step() override {
        for_each_mode([&]<class In>(In) {
            registry.view<In, Drone>().each([&](entt::entity entity, Drone& drone) {
                step_drone<In>(drone, [&](auto entered) { changes_.push_back({entity, In::mode, entered.mode}); });
            });
        });
        for (const Change& change : changes_) {
            tag(change.from).erase(change.entity);
            tag(change.to).push(change.entity);
        }
        changes_.clear();
    }

private:
    struct Change {
        entt::entity entity;
        Mode from, to;
    };

    entt::sparse_set& tag(Mode mode) { return *tags_[static_cast<std::size_t>(mode)]; }

    std::array<entt::sparse_set*, mode_count> tags_{};
    std::vector<Change> changes_;
};

class Adapter final : public InRegistry {
public:
    explicit Adapter(std::uint32_t agents) : machine_(Machine::create(registry, drone_rules<Machine>()).value()) {
        machine_->reserve(agents).or_abort();
        machine_->mirror<Mode, InMode<0>, InMode<1>, InMode<2>, InMode<3>, InMode<4>, InMode<5>, InMode<6>, InMode<7>>()
            .or_abort();
        for_each_new_drone(agents,
                           [&](const Drone& drone, Mode mode) { machine_->add(create(drone), mode).or_abort(); });
    }

    void step() override { machine_->step().or_abort(); }

private:
    using Machine = fsm::RegistryMachine<Mode>;
    std::unique_ptr<Machine> machine_;
};

} // namespace

ScenePtr drones_by_entt_tags(std::uint32_t agents) { return std::make_unique<Tags>(agents); }
ScenePtr drones_by_entt_adapter(std::uint32_t agents) { return std::make_unique<Adapter>(agents); }

} // namespace brigade::bench
