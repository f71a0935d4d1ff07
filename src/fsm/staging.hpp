#pragma once

// Kernels cannot use vector instructions on structs that are scattered over the host's memory. When all of a
// machine's kernels work on the same small struct, each slice's elements are copied to columns, where they are
// treated as owned data, and afterwards back. Eight at a time, that costs less than it saves.

#include "fsm/slice.hpp"

namespace brigade::detail::fsm {

/// Returns the columns, page by page as in the set's roster, or null if the slice is better left where it is.
std::uint32_t* stage(const Slice& slice);
/// Copies back what updates may have changed.
void unstage(const Slice& slice);

} // namespace brigade::detail::fsm
