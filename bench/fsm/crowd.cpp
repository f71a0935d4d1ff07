#include "dice.hpp"
#include "scene.hpp"

#include <brigade/fsm.hpp>

namespace brigade::bench {
namespace {

using crowd::Colour, crowd::Movement;
using Life = crowd::Status;

/// What a game would write with no library. It keeps no ids, counts or list of transitions, and respawns in place.
///
/// Its time goes to mispredicted branches. `Merged` saves half of them: it rolls for every agent, tests the dwell and
/// the roll in one branch, and looks at movement and colour only when they change.
template <bool Merged>
class Switch final : public Scene {
public:
    explicit Switch(std::uint32_t agents) : lives_(agents), movements_(agents), colours_(agents / 2) {}

    void step() override {
        Dice dice = dice_;
        const std::uint32_t now = ++now_;
        const std::size_t agents = lives_.size(), coloured = colours_.size();
        for (std::size_t i = 0; i < agents; ++i) {
            Part<Life>& life = lives_[i];
            switch (life.state) {
            case Life::stationary:
                live(life, Life::moving, now, dice);
                break;
            case Life::moving:
                live(life, Life::stationary, now, dice);
                wander(movements_[i], now, dice);
                break;
            case Life::dead:
                if (now - life.entered >= crowd::dead_steps) respawn(i, now);
                continue;
            }
            if (i < coloured) wander(colours_[i], now, dice);
        }
        dice_ = dice;
    }

    [[nodiscard]] std::vector<std::uint32_t> census() const override {
        std::vector<std::uint32_t> counts(9);
        for (const auto& part : lives_) ++counts[static_cast<std::size_t>(part.state) * 3];
        for (const auto& part : movements_) ++counts[static_cast<std::size_t>(part.state) * 3 + 1];
        for (const auto& part : colours_) ++counts[static_cast<std::size_t>(part.state) * 3 + 2];
        return counts;
    }

private:
    template <class Set>
    struct Part {
        std::uint32_t entered = 0;
        Set state{}, previous{};

        void enter(Set next, std::uint32_t now) { *this = {now, next, next == state ? previous : state}; }
    };

    static void live(Part<Life>& life, Life other, std::uint32_t now, Dice& dice) {
        if (dice.roll() < dies) {
            life.enter(Life::dead, now);
        } else if (const std::uint32_t roll = roll_after_dwell(life, now, dice); roll < takes_first) {
            life.enter(roll < goes_back ? life.previous : other, now);
        }
    }

    template <class Set>
    static std::uint32_t roll_after_dwell(const Part<Set>& part, std::uint32_t now, Dice& dice) {
        const bool dwelling = now - part.entered < crowd::dwell_steps;
        if constexpr (Merged) return dice.roll() | (0U - dwelling);
        return dwelling ? UINT32_MAX : dice.roll();
    }

    template <class Set>
    static void wander(Part<Set>& part, std::uint32_t now, Dice& dice) {
        if (!Merged && now - part.entered < crowd::dwell_steps) return;
        const std::uint32_t roll = roll_after_dwell(part, now, dice);
        if (Merged && roll >= takes_second) return;
        const auto try_leaving = [&](Set first, Set second) {
            if (roll >= takes_second) return;
            const Set onward = roll < takes_first ? first : second;
            part.enter(roll < goes_back ? part.previous : onward, now);
        };
        switch (part.state) {
        case Set{0}:
            try_leaving(Set{1}, Set{2});
            break;
        case Set{1}:
            try_leaving(Set{0}, Set{2});
            break;
        case Set{2}:
            try_leaving(Set{0}, Set{1});
            break;
        }
    }

    void respawn(std::size_t i, std::uint32_t now) {
        lives_[i] = {now};
        movements_[i] = {now};
        if (i < colours_.size()) colours_[i] = {now};
    }

    std::vector<Part<Life>> lives_;
    std::vector<Part<Movement>> movements_;
    std::vector<Part<Colour>> colours_;
    std::uint32_t now_ = 0;
    Dice dice_;
};

class ByMachine final : public Scene {
public:
    ByMachine(std::uint32_t agents, Jobs jobs)
        : machine_(Machine::create(crowd::rules<Machine>(), {.jobs = jobs}).value()), spawned_(agents) {
        machine_.reserve(agents).or_abort();
        spawn(agents);
    }

    void step() override {
        machine_.step().or_abort();
        spawn(machine_.removed().size());
    }

    [[nodiscard]] std::vector<std::uint32_t> census() const override {
        return census_of<Life, Movement, Colour>(machine_, 3);
    }

private:
    using Machine = fsm::Machine<Life, Movement, Colour>;

    void spawn(std::size_t count) {
        const std::span<fsm::AgentId> agents = std::span(spawned_).first(count);
        const std::size_t coloured = (count + machine_.now() % 2) / 2;
        machine_.spawn_many(agents.first(coloured), Life::stationary, Movement::left, Colour::red).or_abort();
        machine_.spawn_many(agents.subspan(coloured), Life::stationary, Movement::left).or_abort();
    }

    Machine machine_;
    std::vector<fsm::AgentId> spawned_;
};

} // namespace

ScenePtr crowd_by_switch(std::uint32_t agents) { return std::make_unique<Switch<false>>(agents); }
ScenePtr crowd_by_merged_switch(std::uint32_t agents) { return std::make_unique<Switch<true>>(agents); }
ScenePtr crowd_by_machine(std::uint32_t agents, Jobs jobs) { return std::make_unique<ByMachine>(agents, jobs); }

} // namespace brigade::bench
