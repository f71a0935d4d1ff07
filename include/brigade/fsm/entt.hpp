#pragma once

// State machines over an `entt::registry`. Only this header needs EnTT; it is tested against 3.16.

#include <brigade/fsm/core.hpp>
#include <brigade/fsm/definition.hpp>
#include <brigade/fsm/entt_arguments.hpp>
#include <brigade/fsm/machine.hpp>

#include <entt/entity/registry.hpp>

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace brigade::fsm {

/// A machine whose agents are entities. `Parts` are an enum for each set, and any of `Shared` and `Signals`.
///
/// Guards and updates take the entity's components by type, and are passed over for an entity that lacks one. Both
/// may take `entt::entity`, and guards `const entt::registry&` and `const Others&` to see others as they were
/// before the step. Hooks take `(entt::entity)` or `(machine, entt::entity)`, and run after the tags have moved.
///
/// The registry must outlive the machine, and can have one machine of each type at a time.
template <class... Parts>
class RegistryMachine : private Core,
                        public Reads<RegistryMachine<Parts...>, detail::fsm::Schema<detail::fsm::Entities, Parts...>> {
    using Schema = detail::fsm::Schema<detail::fsm::Entities, Parts...>;
    using Readable = Reads<RegistryMachine, Schema>;
    static_assert(!Schema::owns_data, "keep the data of entities in components");

public:
    using Definition = fsm::Definition<RegistryMachine, Schema>;
    using Others = fsm::Others<Schema>;

    /// The component that makes an entity an agent. Removing it, or destroying the entity, removes the agent.
    struct Member {
        AgentId agent;
    };

    /// The registry keeps a pointer to the machine, so it cannot move.
    static Built<std::unique_ptr<RegistryMachine>> create(entt::registry& registry, const Definition& definition,
                                                          const MachineDesc& desc = {}) {
        if (registry.ctx().contains<Claim>()) {
            return Refusal{Code::state, {"the registry has a machine of this type already"}};
        }
        Built<Core> core = detail::fsm::create_core<Schema>(definition.blueprint(), desc);
        if (!core) return core.refusal();
        return std::unique_ptr<RegistryMachine>(new RegistryMachine(registry, std::move(core).value()));
    }

    RegistryMachine(const RegistryMachine&) = delete;
    RegistryMachine& operator=(const RegistryMachine&) = delete;

    /// The entities stay, without their tags.
    ~RegistryMachine() {
        registry().template on_destroy<Member>().disconnect(this);
        for (const entt::entity entity : entities_.agents.by_index()) {
            if (entity != entt::null) strip_tags(entity);
        }
        registry().template clear<Member>();
        registry().ctx().template erase<Claim>();
    }

    /// Keeps a tag component on each entity for its state in a set: one type for each state, in the enum's order.
    /// The machine alone should add and remove these tags.
    template <detail::fsm::SetOf<Schema> Set, class... Tags>
    Status mirror() {
        constexpr std::uint32_t set = Schema::template set_number<Set>;
        if (sizeof...(Tags) != state_count(set)) return {Code::invalid, "the set needs {} tags", state_count(set)};
        if (!tags_[set].empty()) return {Code::state, "set {} is mirrored already", set};
        tags_[set] = {&registry().template storage<Tags>()...};
        for (std::uint32_t index = 0; index < index_limit(); ++index) tag(set, agent_at(index));
        return {};
    }

    /// Makes an entity an agent in these states. It lacks the other sets.
    template <detail::fsm::SetOf<Schema>... Set>
    Status add(entt::entity entity, Set... states) {
        if (!registry().valid(entity)) return {Code::stale, "entity {} is not valid", entt::to_integral(entity)};
        if (agent_of(entity)) return {Code::state, "entity {} is an agent already", entt::to_integral(entity)};
        AgentId agent;
        const std::array<StateRef, sizeof...(Set)> refs{detail::fsm::ref_of<Schema>(states)...};
        joining_ = entity;
        return spawn({&agent, 1}, refs, {}, [](Core& core, std::span<const AgentId> agents) {
            static_cast<RegistryMachine&>(core).join(agents[0]);
        });
    }
    /// The entity stays, without its tags.
    void remove(entt::entity entity) { members_->remove(entity); }

    /// As `Machine::step`. A transition to removal destroys the entity, after its hooks.
    template <class... Context>
    Status step(const Context&... context) {
        entities_.expire();
        const typename Schema::Inputs inputs(entities_, context...);
        const Status status =
            Core::step({&inputs, {}, [](Core& core) { static_cast<RegistryMachine&>(core).move_tags(); }});
        while (status && !doomed_.empty()) {
            const entt::entity entity = doomed_.back();
            doomed_.pop_back();
            if (registry().valid(entity)) registry().destroy(entity);
        }
        return status;
    }

    template <detail::fsm::SetOf<Schema> Set>
    Status force(entt::entity entity, Set state) {
        const AgentId agent = agent_of(entity);
        return force({&agent, 1}, state);
    }
    template <detail::fsm::SetOf<Schema> Set>
    Status force(std::span<const AgentId> agents, Set state) {
        return Core::force(agents, detail::fsm::ref_of<Schema>(state));
    }
    template <detail::fsm::SetOf<Schema> Set>
    Status drop(entt::entity entity) {
        const AgentId agent = agent_of(entity);
        return Core::drop({&agent, 1}, Schema::template set_number<Set>);
    }
    Status signal(entt::entity entity, typename Schema::Signal signal) {
        const AgentId agent = agent_of(entity);
        return Core::signal({&agent, 1}, detail::fsm::number_of(signal));
    }
    Status signal_all(typename Schema::Signal signal) { return Core::signal_all(detail::fsm::number_of(signal)); }

    /// The id for `state`, `previous` and the other reads, or the default id if the entity is no agent.
    [[nodiscard]] AgentId agent_of(entt::entity entity) const {
        return members_->contains(entity) ? members_->get(entity).agent : AgentId{};
    }
    /// `entt::null` for a stale id.
    [[nodiscard]] entt::entity entity_of(AgentId agent) const { return alive(agent) ? bound_to(agent) : entt::null; }

    template <detail::fsm::SetOf<Schema> Set>
    [[nodiscard]] std::span<const Transition> transitions() const {
        return Core::transitions(Schema::template set_number<Set>);
    }

    using Core::checksum, Core::fingerprint, Core::removed, Core::reserve;
    using Readable::alive, Readable::count, Readable::name, Readable::now;

    [[nodiscard]] std::string mermaid() const { return fsm::mermaid(*this); }
    [[nodiscard]] const Core& core() const { return *this; }
    [[nodiscard]] entt::registry& registry() const { return *entities_.registry; }

private:
    friend Definition;
    struct Claim {};

    RegistryMachine(entt::registry& registry, Core&& core)
        : Core(std::move(core)), entities_(registry), members_(&registry.storage<Member>()) {
        registry.ctx().emplace<Claim>();
        registry.on_destroy<Member>().template connect<&RegistryMachine::leave>(*this);
    }

    template <class F>
    static void call_hook(const F& hook, Core& core, AgentId agent) {
        auto& machine = static_cast<RegistryMachine&>(core);
        const entt::entity entity = machine.bound_to(agent);
        if (entity == entt::null) return;
        if constexpr (std::invocable<const F&, entt::entity>)
            hook(entity);
        else
            hook(machine, entity);
    }

    /// Null if the entity has left, though the agent may stay until the hooks end.
    entt::entity bound_to(AgentId agent) const { return entities_.agents.by_index()[agent.index()]; }

    void join(AgentId agent) {
        const entt::entity entity = joining_;
        entities_.bind(agent.index(), entity);
        members_->emplace(entity, agent);
        for (std::uint32_t set = 0; set < tags_.size(); ++set) tag(set, agent);
    }

    void leave(entt::registry& /*registry*/, entt::entity entity) {
        const AgentId agent = agent_of(entity);
        (void)Core::remove({&agent, 1}); // It is stale already if a transition removed it.
        if (bound_to(agent) == entity) entities_.bind(agent.index(), entt::null);
        strip_tags(entity);
    }

    void tag(std::uint32_t set, AgentId agent) {
        if (const State state = tags_[set].empty() ? State{} : Core::read(agent, set).state) add_tag(set, state, agent);
    }

    /// A listener to the registry may have destroyed the entity at any point.
    void add_tag(std::uint32_t set, State state, AgentId agent) {
        const entt::entity entity = bound_to(agent);
        entt::sparse_set& storage = *tags_[set][state.number];
        if (entity != entt::null && !storage.contains(entity)) storage.push(entity);
    }

    void strip_tags(entt::entity entity) {
        for (const auto& storages : tags_) {
            for (entt::sparse_set* storage : storages) storage->remove(entity);
        }
    }

    void move_tags() {
        for (const AgentId agent : removed()) doomed_.push_back(bound_to(agent));
        for (std::uint32_t set = 0; set < tags_.size(); ++set) {
            if (tags_[set].empty()) continue;
            for (const Transition& transition : Core::transitions(set)) {
                if (transition.from == transition.to) continue;
                const entt::entity entity = bound_to(transition.agent);
                if (transition.from && entity != entt::null) tags_[set][transition.from.number]->remove(entity);
                if (transition.to) add_tag(set, transition.to, transition.agent);
            }
        }
    }

    detail::fsm::Entities entities_;
    entt::storage_for_t<Member>* members_;
    std::array<std::vector<entt::sparse_set*>, Schema::set_count> tags_;
    std::vector<entt::entity> doomed_;
    entt::entity joining_ = entt::null;
};

} // namespace brigade::fsm
