#pragma once

#include "helpers/saving.hpp"

#include <string_view>
#include <vector>

namespace brigade::test {

/// A save as a row of named numbers, to change and then seal with a correct integrity value.
struct Forgery {
    struct Field {
        Subsystem subsystem;
        std::string_view entity;
        std::uint32_t index;
        std::string_view name;
        std::uint64_t number; ///< As it is written.
    };

    explicit Forgery(const World& world);

    /// The first of that name, which must exist.
    std::uint64_t& at(std::string_view entity, std::uint32_t index, std::string_view name);

    [[nodiscard]] Bytes sealed() const;

    std::vector<Field> fields;
};

} // namespace brigade::test
