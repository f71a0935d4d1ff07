#pragma once

#include <brigade/scenario.hpp>

#include <string>
#include <vector>

namespace brigade::cli {

/// What a scenario calls its nodes, or else "tile 4,7" or "node 12".
class NodeNames {
public:
    explicit NodeNames(const Scenario& scenario);

    /// Empty if there is no such node.
    [[nodiscard]] std::string of(NodeId node) const;

private:
    const World& world_;
    std::vector<const NamedNode*> named_; ///< By number.
};

} // namespace brigade::cli
