#include "drones.hpp"
#include "scene.hpp"

#include <brigade/fsm.hpp>

namespace brigade::bench {
namespace {

/// What a game would write with no library: one pass, with everything inlined.
class Switch final : public Scene {
public:
    explicit Switch(std::uint32_t agents) {
        for_each_new_drone(agents, [&](const Drone& drone, Mode mode) {
            drones_.push_back(drone);
            modes_.push_back(mode);
        });
    }

    void step() override {
        const std::size_t count = drones_.size();
        for (std::size_t i = 0; i < count; ++i) step_one(drones_[i], modes_[i]);
    }

    [[nodiscard]] std::vector<std::uint32_t> census() const override {
        std::vector<std::uint32_t> counts(mode_count);
        for (const Mode mode : modes_) ++counts[static_cast<std::size_t>(mode)];
        return counts;
    }

private:
    static void step_one(Drone& drone, Mode& mode) {
        const auto change = [&](auto entered) { mode = entered.mode; };
        // clang-format off
        switch (static_cast<int>(mode)) {
        case 0: step_drone<InMode<0>>(drone, change); break;
        case 1: step_drone<InMode<1>>(drone, change); break;
        case 2: step_drone<InMode<2>>(drone, change); break;
        case 3: step_drone<InMode<3>>(drone, change); break;
        case 4: step_drone<InMode<4>>(drone, change); break;
        case 5: step_drone<InMode<5>>(drone, change); break;
        case 6: step_drone<InMode<6>>(drone, change); break;
        default: step_drone<InMode<7>>(drone, change); break;
        }
        // clang-format on
    }

    std::vector<Drone> drones_;
    std::vector<Mode> modes_;
};

class Owned final : public Scene {
public:
    Owned(std::uint32_t agents, Jobs jobs) : machine_(Machine::create(drone_rules<Machine>(), {.jobs = jobs}).value()) {
        machine_.reserve(agents).or_abort();
        for_each_new_drone(agents, [&](const Drone& drone, Mode mode) { machine_.spawn(drone, mode).value(); });
    }

    void step() override { machine_.step().or_abort(); }
    [[nodiscard]] std::vector<std::uint32_t> census() const override { return census_of<Mode>(machine_, mode_count); }

private:
    using Machine = fsm::Machine<Mode, fsm::Owned<Drone>>;
    Machine machine_;
};

class Borrowed final : public Scene {
public:
    explicit Borrowed(std::uint32_t agents)
        : machine_(Machine::create(drone_rules<Machine>()).value()), drones_(agents) {
        machine_.reserve(agents).or_abort();
        for_each_new_drone(agents,
                           [&](const Drone& drone, Mode mode) { drones_[machine_.spawn(mode)->index()] = drone; });
    }

    void step() override { machine_.step(drones_).or_abort(); }
    [[nodiscard]] std::vector<std::uint32_t> census() const override { return census_of<Mode>(machine_, mode_count); }

private:
    using Machine = fsm::Machine<Mode, fsm::Borrowed<Drone>>;
    Machine machine_;
    std::vector<Drone> drones_;
};

} // namespace

ScenePtr drones_by_switch(std::uint32_t agents) { return std::make_unique<Switch>(agents); }
ScenePtr drones_owned(std::uint32_t agents, Jobs jobs) { return std::make_unique<Owned>(agents, jobs); }
ScenePtr drones_borrowed(std::uint32_t agents) { return std::make_unique<Borrowed>(agents); }

} // namespace brigade::bench
