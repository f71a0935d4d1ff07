#pragma once

#include "support/table.hpp"

#include <brigade/ids.hpp>

#include <cstdint>

namespace brigade::detail {

constexpr std::uint32_t number(Resource resource) { return static_cast<std::uint32_t>(resource); }

/// What is booked for one resource. Living stations keep their own count of cycles, and hand it in when removed.
struct Account {
    std::uint64_t introduced = 0;
    std::uint64_t consumed = 0;
    std::uint64_t exported = 0;
    std::uint64_t cargo = 0; ///< Kept by the one function that changes what a worker carries.
};

class Ledger {
public:
    explicit Ledger(Memory& memory) : accounts_(memory), fields_(memory, count_) {}

    [[nodiscard]] bool reserve(std::uint32_t resources) { return accounts_.reserve(resources); }
    void clear() { count_ = 0; }

    /// Makes sure of an account for this resource, for which there must be room.
    void open(Resource resource) {
        while (count_ <= number(resource)) accounts_.edit(count_++) = {};
    }

    /// Resources numbered from this on have no account.
    [[nodiscard]] std::uint32_t count() const { return count_; }
    const Account& operator[](std::uint32_t resource) const { return accounts_[resource]; }
    Account& edit(Resource resource) {
        assert(number(resource) < count_);
        return accounts_.edit(number(resource));
    }

private:
    friend struct Description;
    friend class Restorer;

    Table<Account> accounts_;
    std::uint32_t count_ = 0;
    StateFields fields_;
};

} // namespace brigade::detail
