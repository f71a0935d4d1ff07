#include "harness/suite.hpp"

namespace brigade::bench {

Suite::Suite(const char* name, RunSuite run) { suites().emplace(name, run); }

std::map<std::string, RunSuite>& suites() {
    static std::map<std::string, RunSuite> by_name;
    return by_name;
}

} // namespace brigade::bench
