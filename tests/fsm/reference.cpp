#include "reference.hpp"

#include "fsm/chance.hpp"

#include <algorithm>

namespace brigade::fsm::test {

using namespace detail::fsm;

namespace {

bool is_open(const auto& openings, const Reference::Agent& agent) {
    for (std::uint32_t set = 0; set < set_count; ++set) {
        if (!openings[set].at(agent.sets[set].reading.state.number)) return false;
    }
    return true;
}

} // namespace

Reference::Reference(const RandomRules& rules, std::uint64_t seed, Tick first_step)
    : rules_(rules), seed_(seed), now_(first_step) {
    for (const RandomTransition& rule : rules.transitions) openings_.push_back(openings(rule.desc.set, rule.gates));
    for (std::uint32_t set = 0; set < set_count; ++set) {
        set_openings_[set] = openings(set, {});
        for (std::uint32_t state = 0; state < rules.state_counts[set]; ++state) {
            for (std::uint32_t rule = 0; rule < rules.transitions.size(); ++rule) {
                const TransitionDesc& desc = rules.transitions[rule].desc;
                if (desc.set == set && desc.from == any_state && desc.to != state) add_ways({set, state}, rule);
            }
            for (std::uint32_t rule = 0; rule < rules.transitions.size(); ++rule) {
                const TransitionDesc& desc = rules.transitions[rule].desc;
                if (desc.set == set && desc.from == state) add_ways({set, state}, rule);
            }
        }
    }
}

Reference::Openings Reference::openings(std::uint32_t set, const std::vector<RandomGate>& gates) const {
    Openings result;
    for (std::uint32_t other = 0; other < set_count; ++other) {
        result[other][no_state] = true;
        for (std::uint32_t state = 0; state < rules_.state_counts[other]; ++state) {
            result[other][static_cast<std::uint8_t>(state)] = true;
        }
    }
    for (const auto& list : {gates, rules_.set_gates[set]}) {
        for (const RandomGate& gate : list) {
            for (auto& [state, open] : result[gate.set]) {
                open &= (std::ranges::count(gate.states, state) != 0) == (gate.kind == Gate::only_while);
            }
        }
    }
    return result;
}

bool Reference::is_polled(const Way& way) const {
    const RandomTransition& rule = rules_.transitions[way.rules[0]];
    return !way.is_timeout && (rule.guard != GuardKind::unguarded || rule.desc.signal);
}

bool Reference::may_join(const Way& way, std::uint32_t rule) const {
    const TransitionDesc &first = rules_.transitions[way.rules[0]].desc, &next = rules_.transitions[rule].desc;
    Openings first_gates = openings_[way.rules[0]], next_gates = openings_[rule];
    first_gates[first.set] = next_gates[first.set] = {};
    return way.rules.size() < 4 && way.odds[0] != certain && !is_polled(way) && first_gates == next_gates &&
           std::max(first.after_steps, 1U) == std::max(next.after_steps, 1U);
}

void Reference::add_ways(StateRef state, std::uint32_t rule) {
    if (!openings_[rule][state.set][static_cast<std::uint8_t>(state.state)]) return;
    const TransitionDesc& desc = rules_.transitions[rule].desc;
    std::vector<Way>& ways = ways_[state.set][state.state];
    const std::uint64_t odds = to_odds(desc.chance.value_or(1));
    const Way way{{rule}, {odds}};
    const bool has_more_than_timeout = !desc.timeout_steps || desc.chance || is_polled(way);
    if (odds != 0 && odds != certain && !is_polled(way) && !ways.empty() && may_join(ways.back(), rule)) {
        ways.back().rules.push_back(rule);
        ways.back().odds.push_back(either(ways.back().odds.back(), odds));
    } else if (odds != 0 && has_more_than_timeout) {
        ways.push_back(way);
    }
    if (desc.timeout_steps) ways.push_back({{rule}, {certain}, true});
}

void Reference::spawn(AgentId id, const Load& load, const std::array<State, set_count>& states) {
    Agent& agent = agents[id.index()] = {id, load};
    for (std::uint32_t set = 0; set < set_count; ++set) enter(agent, set, states[set]);
}

void Reference::enter(Agent& agent, std::uint32_t set, State state) {
    Standing& standing = agent.sets[set];
    const Reading old = standing.reading;
    standing = {};
    if (!state) return;
    standing.reading = {state, state == old.state ? old.previous : old.state};
    std::uint32_t clock = 0;
    for (const Way& way : ways_[set][state.number]) {
        const std::uint64_t key = countdown_key(step_key(seed_, now_, set), clock);
        clock += !is_polled(way) || way.odds[0] != certain;
        const std::uint32_t log = Logarithm(roll(key, agent.id.index())).value();
        standing.countdowns.push_back(Countdown(way.odds.back()).failures(log) + 1);
        standing.scratch.push_back(0);
    }
}

bool Reference::holds(Agent& agent, std::uint32_t set, std::size_t way_number, const Season& season) {
    Standing& standing = agent.sets[set];
    const Way& way = ways_[set][standing.reading.state.number][way_number];
    const auto& [desc, guard, gates] = rules_.transitions[way.rules[0]];
    const std::uint32_t steps = standing.reading.steps + 1, index = agent.id.index();
    if (!is_open(openings_[way.rules[0]], agent)) return false;
    if (way.is_timeout) return steps >= desc.timeout_steps;
    if (steps < desc.after_steps || (desc.signal && !agent.signals[*desc.signal])) return false;
    if (guard == GuardKind::data && !data_passes(agent.load)) return false;
    if (guard == GuardKind::season && !season_passes(agent.load, season)) return false;
    if (guard == GuardKind::scratch && !scratch_passes(index, standing.scratch[way_number])) return false;
    if (guard == GuardKind::neighbour) {
        const auto neighbour = agents.find(neighbour_of(index));
        if (!neighbour_passes(neighbour != agents.end() ? neighbour->second.sets[0].reading : Reading{})) return false;
    }
    return --standing.countdowns[way_number] == 0;
}

std::optional<Transition> Reference::choose(Agent& agent, std::uint32_t set, const Season& season) {
    const Standing& standing = agent.sets[set];
    const State from = standing.reading.state;
    if (standing.forced && (from || *standing.forced))
        return Transition{agent.id, from, *standing.forced, Transition::forced};
    for (std::size_t number = 0; number < standing.countdowns.size(); ++number) {
        if (!holds(agent, set, number, season)) continue;
        const Way& way = ways_[set][from.number][number];
        const std::uint32_t picking = roll(step_key(seed_, now_, set), agent.id.index());
        std::size_t picked = 0;
        while (picking > highest_roll(way.odds[picked], way.odds.back())) ++picked;

        const std::uint32_t target = rules_.transitions[way.rules[picked]].desc.to;
        State to{target == removal ? no_state : static_cast<std::uint8_t>(target)};
        if (target == previous_state) to = standing.reading.previous ? standing.reading.previous : from;
        return Transition{agent.id, from, to, static_cast<std::uint16_t>(way.rules[picked]), target == removal};
    }
    return std::nullopt;
}

void Reference::update(Agent& agent, const Season& season) const {
    for (const auto& [state, kind] : rules_.updates) {
        if (agent.sets[state.set].reading.state.number != state.state || !is_open(set_openings_[state.set], agent))
            continue;
        kind == UpdateKind::stir ? stir(agent.load) : weather(agent.load, season);
    }
}

void Reference::step(const Season& season) {
    ++now_;
    transitions = {};
    removed = {};
    for (std::uint32_t set = 0; set < set_count; ++set) {
        for (auto& [index, agent] : agents) {
            if (const auto transition = choose(agent, set, season)) transitions[set].push_back(*transition);
        }
    }
    for (auto& [index, agent] : agents) {
        agent.signals = {};
        for (Standing& standing : agent.sets) {
            standing.reading.steps += standing.reading.state ? 1 : 0;
            standing.reading.changed = false;
            standing.forced.reset();
        }
    }
    for (std::uint32_t set = 0; set < set_count; ++set) {
        for (const Transition& transition : transitions[set]) {
            Agent& agent = agents.at(transition.agent.index());
            enter(agent, set, transition.to);
            agent.sets[set].reading.changed = static_cast<bool>(transition.to);
            if (transition.removes && std::ranges::count(removed, agent.id) == 0) removed.push_back(agent.id);
        }
    }
    for (auto& [index, agent] : agents) update(agent, season);
    for (const AgentId agent : removed) agents.erase(agent.index());
}

} // namespace brigade::fsm::test
