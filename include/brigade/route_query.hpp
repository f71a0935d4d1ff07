#pragma once

#include <brigade/allocator.hpp>
#include <brigade/export.h>

namespace brigade {

namespace detail {
struct RouteScratch;
}

/// Scratch space for route searches, so that asking never writes to a world. Keep one for each thread that asks;
/// it works with any world, and allocates only for a larger graph, route or set of targets than before.
class RouteQuery {
public:
    RouteQuery() = default;
    explicit RouteQuery(const Allocator& allocator) : allocator_(allocator) {}
    RouteQuery(const RouteQuery&) = delete;
    RouteQuery& operator=(const RouteQuery&) = delete;
    BRIGADE_API ~RouteQuery();

private:
    friend struct detail::RouteScratch;

    Allocator allocator_;
    detail::RouteScratch* scratch_ = nullptr;
};

} // namespace brigade
