#pragma once

#include <brigade/scenario.hpp>

#include <cstdint>

namespace brigade::loader {

/// On a chain the worker takes the first free slot from `next_slot` on, which moves past the taken ones.
Status give_job(Scenario& scenario, const CrewJob& job, WorkerId worker, std::uint32_t& next_slot);

/// Gives the timeline's next command, and notes any refusal. Only a lack of memory is a failure.
Status give_next_command(Scenario& scenario);

} // namespace brigade::loader
