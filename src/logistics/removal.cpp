#include "logistics/removal.hpp"

namespace brigade::detail {

void Removal::remove_worker(std::uint32_t index) {
    sim_.jobs.leave(index);
    sim_.traffic.stop(index, sim_.elapsed);
    if (const Goods cargo{sim_.workers[index].resource, sim_.workers[index].cargo}; cargo.amount > 0) {
        sim_.workers.set_cargo(sim_.workers.edit(index), 0);
        list(cargo);
    }
    sim_.workers.remove(index);
    sim_.directory.note_worker(index);
}

void Removal::remove_chain(std::uint32_t index) {
    list({sim_.chains[index].resource, sim_.chains[index].items});
    sim_.jobs.disband(index);
    sim_.chains.remove(index, sim_.elapsed);
    sim_.directory.note_chain(index);
}

void Removal::remove_station(std::uint32_t index) {
    sim_.exchange.close(index, sim_.elapsed);
    for (const Goods& stock : sim_.stations.remove(index, sim_.elapsed)) list(stock);
    sim_.directory.note_station(index);
}

void Removal::demolish_station(std::uint32_t index) {
    // The order of removal decides which ids are used again first, so it must not be the directory's.
    Directory& directory = sim_.directory;
    for (const std::uint32_t end : directory.in_order(directory.chain_ends_of, index)) remove_chain(end / 2);
    directory.haulers_of.for_each(index, [&](std::uint32_t end) { sim_.jobs.idle(end / 2, sim_.elapsed); });
    remove_station(index);
}

void Removal::clear_site(std::uint32_t node) {
    Directory& directory = sim_.directory;
    for (const std::uint32_t chain : directory.in_order(directory.chains_at, node)) remove_chain(chain);
    for (const std::uint32_t station : directory.stations_in_order(node)) demolish_station(station);
    directory.sent_to.for_each(node, [&](std::uint32_t worker) { sim_.jobs.idle(worker, sim_.elapsed); });
}

void Removal::list(const Goods& goods) {
    if (goods.amount == 0) return;
    sim_.ledger.edit(goods.resource).exported += goods.amount;
    List<Goods>& listed = sim_.last_export;
    if (!std::exchange(any_exported_, true)) listed.clear();
    Goods* const at = std::ranges::lower_bound(listed, goods.resource, {}, &Goods::resource);
    if (at != listed.end() && at->resource == goods.resource) {
        at->amount += goods.amount;
    } else {
        listed.push(goods);
        std::rotate(at, listed.end() - 1, listed.end());
    }
}

} // namespace brigade::detail
