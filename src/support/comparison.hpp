#pragma once

#include "support/buffer.hpp"
#include "support/integer.hpp"

#include <brigade/snapshots.hpp>

#include <cstdint>
#include <span>
#include <type_traits>

namespace brigade::detail {

/// Collects the fields in which two descriptions differ, one entity at a time.
class Comparison {
public:
    Comparison(const Allocator& allocator, std::span<Difference> out) : memory_(allocator), out_(out) {}

    /// Each function describes the entity to a visitor. `entity` says which it is.
    template <class DescribeOurs, class DescribeTheirs>
    void compare(const Difference& entity, DescribeOurs describe_ours, DescribeTheirs describe_theirs) {
        if (done()) return;
        fields_.clear();
        const auto keep = [&]<class Value>(const char* name, Value value) {
            remember({name, static_cast<std::uint64_t>(value), std::is_signed_v<Value>});
        };
        describe_ours(keep);
        std::size_t position = 0;
        const auto match = [&](const char* name, auto value) {
            position = check(entity, position, name, static_cast<std::uint64_t>(value));
        };
        describe_theirs(match);
    }

    [[nodiscard]] bool done() const { return found_ == out_.size() || out_of_memory_; }

    Result<std::span<Difference>> result() const {
        if (out_of_memory_) return out_of_memory;
        return out_.first(found_);
    }

private:
    struct Field {
        const char* name;
        std::uint64_t value;
        bool is_signed;
    };

    void remember(const Field& field);
    std::size_t check(const Difference& entity, std::size_t position, const char* name, std::uint64_t value);

    Memory memory_;
    List<Field> fields_{memory_};
    std::span<Difference> out_;
    std::size_t found_ = 0;
    bool out_of_memory_ = false;
};

} // namespace brigade::detail
