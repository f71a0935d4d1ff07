#include "fsm/roster.hpp"

namespace brigade::detail::fsm {

/// One slice of a roster.
class Roster::Book {
public:
    Book(Roster& roster, std::uint32_t slice, std::uint32_t* staged = nullptr, std::size_t staged_words = 0)
        : pages_(roster.pages(slice)), sizes_(&roster.books_[slice * roster.book_size_]),
          spare_count_(sizes_ + roster.codes_), spares_(spare_count_ + 1), orders_(sizes_ + roster.orders_at_),
          places_(roster.places_.data()), page_words_(roster.page_words_), state_pages_(roster.most_state_pages_),
          staged_(staged), staged_page_words_(staged_words * page_rows) {}

    void open(std::size_t pages) {
        std::fill(sizes_, spare_count_ + 1, 0);
        while (pages-- > 0) spares_[(*spare_count_)++] = static_cast<std::uint16_t>(pages);
    }

    Place append(StateCode code) {
        const std::size_t position = sizes_[code]++;
        if (position % page_rows == 0) page_at(code, position) = spares_[--*spare_count_];
        return place_at(code, position);
    }

    /// Fills a hole with the state's last row.
    void close(StateCode code, Place hole) {
        const std::size_t position = --sizes_[code];
        if (const Place last = place_at(code, position); last != hole) copy(last, hole);
        if (position % page_rows == 0) spares_[(*spare_count_)++] = page_at(code, position);
    }

    void copy(Place from, Place to) {
        places_[pages_[start_of(from, page_words_)]] = to;
        copy_row(pages_, page_words_, from, to);
        copy_row(staged_, staged_page_words_, from, to);
    }

private:
    static std::size_t start_of(Place place, std::size_t page_words) {
        return place / page_rows * page_words + place % page_rows;
    }
    static void copy_row(std::uint32_t* pages, std::size_t page_words, Place from, Place to) {
        const std::size_t source = start_of(from, page_words), target = start_of(to, page_words);
        for (std::size_t word = 0; word < page_words; word += page_rows) pages[target + word] = pages[source + word];
    }

    std::uint16_t& page_at(StateCode code, std::size_t position) {
        return orders_[code * state_pages_ + position / page_rows];
    }
    Place place_at(StateCode code, std::size_t position) {
        return static_cast<Place>(page_at(code, position) * page_rows + position % page_rows);
    }

    std::uint32_t* pages_;
    std::uint16_t *sizes_, *spare_count_, *spares_, *orders_;
    Place* places_;
    std::size_t page_words_, state_pages_;
    std::uint32_t* staged_;
    std::size_t staged_page_words_;
};

void Roster::shape(std::uint32_t codes, std::uint32_t data_words, std::uint32_t slice_agents) {
    constexpr std::size_t line = cache_line / sizeof(std::uint16_t);
    codes_ = codes;
    page_words_ = (1 + data_words) * page_rows;
    most_state_pages_ = slice_agents / page_rows;
    // Each state may have a partly filled page, and a moving agent has two rows for a moment.
    slice_pages_ = most_state_pages_ + codes;
    orders_at_ = codes + 1 + slice_pages_;
    book_size_ = (orders_at_ + codes * most_state_pages_ + line - 1) / line * line;
}

bool Roster::reserve(std::uint32_t agents, std::uint32_t slices) {
    return words_.reserve(pages_for(agents, slices) * page_words_) &&
           books_.reserve(std::uint64_t{slices} * book_size_) && places_.reserve(agents);
}

void Roster::open(std::uint32_t slice) { Book(*this, slice).open(slice_pages_); }

void Roster::add(std::uint32_t slice, std::uint32_t index, StateCode code) {
    places_[index] = Book(*this, slice).append(code);
    *row(slice, places_[index]) = index;
}

void Roster::remove(std::uint32_t slice, std::uint32_t index, StateCode code) {
    Book(*this, slice).close(code, places_[index]);
}

void Roster::move(std::uint32_t slice, std::span<const brigade::fsm::Transition> transitions, std::uint32_t* staged,
                  std::size_t staged_words) {
    Book book(*this, slice, staged, staged != nullptr ? staged_words : 0);
    for (const brigade::fsm::Transition& transition : transitions) {
        if (transition.from == transition.to) continue;
        const Place place = places_[transition.agent.index()];
        book.copy(place, book.append(code_of(transition.to.number)));
        book.close(code_of(transition.from.number), place);
    }
}

} // namespace brigade::detail::fsm
