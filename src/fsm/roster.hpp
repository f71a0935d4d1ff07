#pragma once

#include "fsm/record.hpp"
#include "support/buffer.hpp"

#include <brigade/fsm/batch.hpp>

#include <cstdint>
#include <span>

namespace brigade::detail::fsm {

using brigade::fsm::page_rows;

/// The agents of each state of one set, packed into pages, with their owned data if it is the first set.
///
/// Every slice has pages of its own, enough for any spread over the states. So a change of state never allocates,
/// moves two rows that are already in the cache, and concerns no other thread. The order of rows decides nothing.
class Roster {
public:
    /// `page * page_rows + row`, within the agent's slice.
    using Place = std::uint16_t;

    explicit Roster(Memory& memory) : words_(memory), books_(memory), places_(memory) {}

    /// Without this call the roster is not in use.
    void shape(std::uint32_t codes, std::uint32_t data_words, std::uint32_t slice_agents);
    [[nodiscard]] bool in_use() const { return codes_ != 0; }

    /// `agents` is a multiple of `page_rows`. Spare pages are taken lowest first, so a last slice that is not full
    /// needs only its first ones.
    [[nodiscard]] std::uint64_t pages_for(std::uint32_t agents, std::uint32_t slices) const {
        return agents / page_rows + std::uint64_t{slices} * codes_;
    }
    [[nodiscard]] bool reserve(std::uint32_t agents, std::uint32_t slices);
    /// Makes a reserved slice ready for use.
    void open(std::uint32_t slice);

    /// The first of an agent's words of data. The others follow `page_rows` apart.
    [[nodiscard]] std::uint32_t* data(std::uint32_t slice, std::uint32_t index) {
        return row(slice, places_[index]) + page_rows;
    }

    void add(std::uint32_t slice, std::uint32_t index, StateCode code);
    void remove(std::uint32_t slice, std::uint32_t index, StateCode code);
    /// `staged` is null, or has pages of `staged_words` more columns to move along.
    void move(std::uint32_t slice, std::span<const brigade::fsm::Transition> transitions, std::uint32_t* staged,
              std::size_t staged_words);

    [[nodiscard]] std::uint32_t size(std::uint32_t slice, StateCode code) const {
        return books_[slice * book_size_ + code];
    }
    /// The pages of a state. All but the last are full.
    [[nodiscard]] const std::uint16_t* order(std::uint32_t slice, StateCode code) const {
        return &books_[slice * book_size_ + orders_at_ + code * most_state_pages_];
    }
    [[nodiscard]] std::uint32_t* pages(std::uint32_t slice) { return &words_[slice * slice_pages_ * page_words_]; }
    /// The memory of a slice with this many agents.
    [[nodiscard]] std::array<std::span<const std::byte>, 3> regions(std::uint32_t slice, std::size_t agents) {
        return {std::as_bytes(std::span(&books_[slice * book_size_], book_size_)),
                std::as_bytes(std::span(pages(slice), (agents / page_rows + codes_) * page_words_)),
                std::as_bytes(std::span(&places_[slice * most_state_pages_ * page_rows], agents))};
    }
    [[nodiscard]] std::size_t slice_pages() const { return slice_pages_; }
    [[nodiscard]] const Place* places() const { return places_.data(); }
    /// The row's first word, which is the agent's index.
    [[nodiscard]] std::uint32_t* row(std::uint32_t slice, std::size_t place) {
        return pages(slice) + place / page_rows * page_words_ + place % page_rows;
    }

private:
    class Book;

    Buffer<std::uint32_t, Access::random> words_;
    /// For each slice: the size of each state, the number of spare pages, those pages, and each state's pages.
    Buffer<std::uint16_t> books_;
    Buffer<Place> places_;
    std::size_t codes_ = 0;
    std::size_t page_words_ = 0;
    std::size_t most_state_pages_ = 0;
    std::size_t slice_pages_ = 0;
    std::size_t orders_at_ = 0;
    std::size_t book_size_ = 0;
};

} // namespace brigade::detail::fsm
