#include "support/comparison.hpp"

#include <cstdio>

namespace brigade {

void detail::Comparison::remember(const Field& field) {
    out_of_memory_ = out_of_memory_ || !fields_.make_room();
    if (!out_of_memory_) fields_.push(field);
}

/// Returns the position of the next field. Where the two go on with different fields, the one that decided that has
/// been reported, and the rest is passed over.
std::size_t detail::Comparison::check(const Difference& entity, std::size_t position, const char* name,
                                      std::uint64_t value) {
    const std::span<const Field> fields = fields_;
    const auto same_name = [&](const Field& field) { return field.name == name || std::strcmp(field.name, name) == 0; };
    if (done() || position >= fields.size() || !same_name(fields[position])) return fields.size();
    if (const Field& ours = fields[position]; ours.value != value) {
        Difference& difference = out_[found_++] = entity;
        difference.field = name;
        difference.occurrence = static_cast<std::uint32_t>(std::ranges::count_if(fields.first(position), same_name));
        difference.is_signed = ours.is_signed;
        difference.ours = ours.value;
        difference.theirs = value;
    }
    return position + 1;
}

Message Difference::message() const {
    const auto sign = [&](std::uint64_t value) { return is_signed && value >> 63 != 0 ? "-" : ""; };
    const auto size = [&](std::uint64_t value) -> unsigned long long { return *sign(value) != 0 ? 0 - value : value; };
    char which[16] = "";
    if (occurrence > 0) (void)std::snprintf(which, sizeof which, "[%u]", static_cast<unsigned>(occurrence));
    Message message;
    (void)std::snprintf(message.text, sizeof message.text, "%s %u: %s%s is %s%llu against %s%llu", entity,
                        static_cast<unsigned>(index), field, which, sign(ours), size(ours), sign(theirs), size(theirs));
    return message;
}

const char* name(Subsystem subsystem) {
    constexpr std::array<const char*, subsystem_count> names{"graph",   "workers", "chains", "stations",
                                                             "traffic", "books",   "clock"};
    const auto number = static_cast<std::size_t>(subsystem);
    return number < names.size() ? names[number] : "unknown";
}

} // namespace brigade
