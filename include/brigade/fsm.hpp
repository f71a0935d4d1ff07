#pragma once

// State machines for many agents. Start at `brigade::fsm::Machine`; docs/state-machines.md is the manual.

#include <brigade/fsm/machine.hpp>
