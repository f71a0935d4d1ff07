#include "snapshots/forgery.hpp"

#include "snapshot/entities.hpp"
#include "support/envelope.hpp"

#include <algorithm>

namespace brigade::test {

Forgery::Forgery(const World& world) {
    const detail::Simulation& sim = detail::Simulation::of(world);
    detail::Description::for_each_kind([&]<class Kind>(Kind) {
        for (std::uint32_t index = 0; index < Kind::count(sim); ++index) {
            const auto note = [&](const char* name, auto value) {
                fields.push_back({Kind::subsystem, Kind::name, index, name, detail::to_number(value)});
            };
            Kind::describe(sim, index, note);
        }
    });
}

std::uint64_t& Forgery::at(std::string_view entity, std::uint32_t index, std::string_view name) {
    const auto found = std::ranges::find_if(fields, [&](const Field& field) {
        return field.entity == entity && field.index == index && field.name == name;
    });
    return fields.at(found - fields.begin()).number;
}

Bytes Forgery::sealed() const {
    Bytes bytes((fields.size() + 4) * detail::longest_number);
    detail::Writer writer(bytes);
    detail::begin_envelope(writer, FileKind::save, {});
    for (const Field& field : fields) writer("", field.number);
    bytes.resize(detail::end_envelope(writer, bytes).value());
    return bytes;
}

} // namespace brigade::test
