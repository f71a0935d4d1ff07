#include "fsm/draft.hpp"
#include "fsm/text_writer.hpp"

#include <utility>

namespace brigade::detail::fsm {
namespace {

class Diagram {
public:
    Diagram(const Draft& draft, std::span<char> text) : draft_(draft), out_(text) {}

    std::size_t write() {
        out_ << "stateDiagram-v2\n";
        for (std::uint32_t set = 0; set < draft_.set_count; ++set) write_set(set);
        return out_.length();
    }

private:
    /// Names are shown as they are: all that Mermaid could read as syntax or markup becomes a character code.
    void write_text(std::string_view text) {
        for (const char letter : text) {
            const auto code = static_cast<unsigned char>(letter);
            const bool alphanumeric = (code >= '0' && code <= '9') || ((code | 32) >= 'a' && (code | 32) <= 'z');
            // Mermaid takes any line with "direction LR" in it for that statement.
            const bool plain_space = code == ' ' && text.find("irection") == std::string_view::npos;
            if (alphanumeric || plain_space || code >= 128)
                out_ << letter;
            else
                out_ << '#' << std::uint32_t{code} << ';';
        }
    }

    void write_node(std::uint32_t set, std::uint32_t state) {
        if (state == removal)
            out_ << "[*]";
        else if (state == any_state)
            out_ << 's' << set << "_any";
        else if (state == previous_state)
            out_ << 's' << set << "_previous";
        else
            out_ << 's' << set << '_' << state;
    }

    void declare(std::uint32_t set, std::uint32_t state, std::string_view name) {
        out_ << "        state \"";
        write_text(name);
        out_ << "\" as ";
        write_node(set, state);
        out_ << '\n';
    }

    void write_set(std::uint32_t set) {
        out_ << "    state \"";
        write_text(draft_.string(draft_.sets[set].name));
        separator_ = ", ";
        write_gates(set, none);
        out_ << "\" as s" << set << " {\n";
        for (std::uint32_t state = 0; state < draft_.state_count(set); ++state) {
            declare(set, state, draft_.state_name({set, state}));
        }
        bool from_any = false, to_previous = false;
        for (std::uint32_t number = 0; number < draft_.transitions.count(); ++number) {
            const TransitionDesc& desc = draft_.transitions[number].desc;
            if (desc.set != set) continue;
            if (desc.from == any_state && !std::exchange(from_any, true)) declare(set, any_state, "any state");
            if (desc.to == previous_state && !std::exchange(to_previous, true)) {
                declare(set, previous_state, "previous state");
            }
            write_transition(number);
        }
        out_ << "    }\n";
    }

    TextWriter& next_phrase() { return out_ << std::exchange(separator_, ", "); }

    void write_transition(std::uint32_t number) {
        const DraftTransition& transition = draft_.transitions[number];
        const TransitionDesc& desc = transition.desc;
        out_ << "        ";
        write_node(desc.set, desc.from);
        out_ << " --> ";
        write_node(desc.set, desc.to);
        separator_ = " : ";
        if (transition.label.count != 0 || transition.guard.run != nullptr) {
            next_phrase();
            write_text(transition.label.count != 0 ? draft_.string(transition.label) : "if its guard passes");
        }
        if (desc.signal) {
            next_phrase() << "on ";
            write_text(draft_.string(draft_.names[draft_.signals.first + *desc.signal]));
        }
        if (desc.after_steps != 0) next_phrase() << "after " << desc.after_steps;
        if (desc.chance) next_phrase() << *desc.chance * 100 << "% a step";
        if (desc.timeout_steps) next_phrase() << "timeout " << *desc.timeout_steps;
        write_gates(none, number);
        out_ << '\n';
    }

    void write_gates(std::uint32_t set, std::uint32_t transition) {
        for (const DraftGate& gate : draft_.gates) {
            if (!gate.holds_back(set, transition)) continue;
            next_phrase() << (gate.kind == Gate::only_while ? "only while " : "never while ");
            for (std::uint32_t state = 0; state <= gate.highest_state; ++state) {
                if (!gate.states[state]) continue;
                write_text(draft_.state_name({gate.set, state}));
                if (state != gate.highest_state) out_ << " or ";
            }
        }
    }

    const Draft& draft_;
    TextWriter out_;
    std::string_view separator_;
};

} // namespace

std::size_t write_mermaid(const Draft& draft, std::span<char> text) { return Diagram(draft, text).write(); }

} // namespace brigade::detail::fsm
