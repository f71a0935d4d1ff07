#include "dice.hpp"
#include "scene.hpp"

#include <brigade/fsm/entt.hpp>

#include <array>

namespace brigade::bench {
namespace {

using crowd::Colour, crowd::Movement;
using Life = crowd::Status;

template <auto State>
struct Tag {};

class InRegistry : public Scene {
public:
    [[nodiscard]] std::vector<std::uint32_t> census() const final {
        return {count<Life{0}>(), count<Movement{0}>(), count<Colour{0}>(), //
                count<Life{1}>(), count<Movement{1}>(), count<Colour{1}>(), //
                count<Life{2}>(), count<Movement{2}>(), count<Colour{2}>()};
    }

protected:
    bool next_has_colour() { return spawned_++ % 2 == 0; }

    entt::registry registry;

private:
    template <auto State>
    [[nodiscard]] std::uint32_t count() const {
        return static_cast<std::uint32_t>(registry.view<Tag<State>>().size());
    }

    std::uint32_t spawned_ = 0;
};

/// One view for each state, and a component for each set's timer. The tags move when all views have run.
class Tags final : public InRegistry {
public:
    explicit Tags(std::uint32_t agents) {
        for (std::uint32_t i = 0; i < agents; ++i) spawn();
    }

    void step() override {
        ++now_;
        live<Life::stationary, Life::moving>();
        live<Life::moving, Life::stationary>();
        registry.view<Tag<Life::dead>, Timer<Life>>().each([&](entt::entity entity, const Timer<Life>& timer) {
            if (now_ - timer.entered >= crowd::dead_steps) expired_.push_back(entity);
        });
        wander<Movement, Tag<Life::moving>>(entt::exclude<>);
        wander<Colour>(entt::exclude<Tag<Life::dead>>);

        for (const Change& change : changes_) {
            change.from->erase(change.entity);
            change.to->push(change.entity);
        }
        registry.destroy(expired_.begin(), expired_.end());
        for (std::size_t i = 0; i < expired_.size(); ++i) spawn();
        changes_.clear();
        expired_.clear();
    }

private:
    template <class Set>
    struct Timer {
        std::uint32_t entered;
        Set previous;
    };
    struct Change {
        entt::entity entity;
        entt::sparse_set *from, *to;
    };
    using Storages = std::array<entt::sparse_set*, 3>;

    template <class Set>
    Storages storages() {
        return {&registry.storage<Tag<Set{0}>>(), &registry.storage<Tag<Set{1}>>(), &registry.storage<Tag<Set{2}>>()};
    }

    template <class Set>
    void enter(const Storages& tags, entt::entity entity, Timer<Set>& timer, Set from, Set to) {
        timer = {now_, from == to ? timer.previous : from};
        if (from != to) changes_.push_back({entity, tags[static_cast<int>(from)], tags[static_cast<int>(to)]});
    }

    template <Life State, Life Other>
    void live() {
        const Storages tags = storages<Life>();
        registry.view<Tag<State>, Timer<Life>>().each([&](entt::entity entity, Timer<Life>& timer) {
            if (dice_.roll() < dies) {
                enter(tags, entity, timer, State, Life::dead);
            } else if (now_ - timer.entered >= crowd::dwell_steps) {
                const std::uint32_t roll = dice_.roll();
                if (roll < takes_first) enter(tags, entity, timer, State, roll < goes_back ? timer.previous : Other);
            }
        });
    }

    template <class Set, class... Needed>
    void wander(auto excluded) {
        const Storages tags = storages<Set>();
        const auto leave = [&]<Set State>(Tag<State>, Set first, Set second) {
            registry.view<Tag<State>, Needed..., Timer<Set>>(excluded).each(
                [&](entt::entity entity, Timer<Set>& timer) {
                    if (now_ - timer.entered < crowd::dwell_steps) return;
                    const std::uint32_t roll = dice_.roll();
                    if (roll >= takes_second) return;
                    const Set onward = roll < takes_first ? first : second;
                    enter(tags, entity, timer, State, roll < goes_back ? timer.previous : onward);
                });
        };
        leave(Tag<Set{0}>{}, Set{1}, Set{2});
        leave(Tag<Set{1}>{}, Set{0}, Set{2});
        leave(Tag<Set{2}>{}, Set{0}, Set{1});
    }

    template <class Set>
    void give(entt::entity entity) {
        registry.emplace<Tag<Set{0}>>(entity);
        registry.emplace<Timer<Set>>(entity, now_, Set{0});
    }

    void spawn() {
        const entt::entity entity = registry.create();
        give<Life>(entity);
        give<Movement>(entity);
        if (next_has_colour()) give<Colour>(entity);
    }

    std::vector<Change> changes_;
    std::vector<entt::entity> expired_;
    std::uint32_t now_ = 0;
    Dice dice_;
};

class Adapter final : public InRegistry {
public:
    explicit Adapter(std::uint32_t agents) : machine_(Machine::create(registry, crowd::rules<Machine>()).value()) {
        machine_->reserve(agents).or_abort();
        mirror<Life>();
        mirror<Movement>();
        mirror<Colour>();
        spawn(agents);
    }

    void step() override {
        machine_->step().or_abort();
        spawn(machine_->removed().size());
    }

private:
    using Machine = fsm::RegistryMachine<Life, Movement, Colour>;

    template <class Set>
    void mirror() {
        machine_->mirror<Set, Tag<Set{0}>, Tag<Set{1}>, Tag<Set{2}>>().or_abort();
    }

    void spawn(std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            const entt::entity entity = registry.create();
            if (next_has_colour())
                machine_->add(entity, Life::stationary, Movement::left, Colour::red).or_abort();
            else
                machine_->add(entity, Life::stationary, Movement::left).or_abort();
        }
    }

    std::unique_ptr<Machine> machine_;
};

} // namespace

ScenePtr crowd_by_entt_tags(std::uint32_t agents) { return std::make_unique<Tags>(agents); }
ScenePtr crowd_by_entt_adapter(std::uint32_t agents) { return std::make_unique<Adapter>(agents); }

} // namespace brigade::bench
