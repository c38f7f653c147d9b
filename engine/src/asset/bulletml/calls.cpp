#include <algorithm>

#include "asset/bulletml/program.hpp"
#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

// BulletML has no conditions, and a repeat runs at least once. So a routine that reaches itself never returns, and one
// walk through the code in running order finds every cycle and the most stack that any thread can need.
namespace dunlin::bulletml {
namespace {

class Tracer {
public:
    explicit Tracer(Program& program) : program_{program}, visits_(program.routines.size()) {}

    void trace_all() {
        std::uint32_t endless_stack = 0;
        for (std::uint32_t index = 0; index < visits_.size(); ++index) {
            if (visits_[index].state == State::unseen) trace(index);
            if (program_.routines[index].endless)
                endless_stack = std::max(endless_stack, program_.routines[index].stack);
        }
        for (Routine& routine : program_.routines) {
            if (routine.endless) routine.stack = endless_stack;
        }
    }

private:
    enum class State : std::uint8_t { unseen, open, done };
    struct Visit {
        State state{};
        bool waits{};
        std::size_t waits_before{};
        std::uint32_t depth{};
    };

    void trace(std::uint32_t index) {
        Routine& routine = program_.routines[index];
        Visit& visit = visits_[index] = {.state = State::open, .waits_before = waits_};
        path_.push_back(index);
        std::uint32_t used = routine.stack = routine.parameters;
        for (const Instruction* at = &program_.code[routine.start]; !routine.endless; ++at) {
            if (at->op == Op::leave || at->op == Op::halt) break;
            if (at->op == Op::wait && (at->value.count > 0 || at->value.constant >= 1)) ++waits_;
            if (at->op == Op::repeat) routine.stack = std::max(routine.stack, ++used);
            if (at->op == Op::loop) --used;
            if (at->op == Op::call || at->op == Op::enter) follow(*at, index, used);
            if (routine.stack > max_stack) too_deep(*at);
        }
        path_.pop_back();
        visit.state = State::done;
        visit.waits = waits_ > visit.waits_before;
    }

    void follow(const Instruction& call, std::uint32_t caller, std::uint32_t used) {
        Routine& routine = program_.routines[caller];
        const Visit& callee = visits_[call.target];
        if (callee.state == State::open) {
            if (callee.waits_before == waits_) report_cycle(call);
            routine.endless = true;
            return;
        }
        if (path_.size() > max_nesting) too_deep(call);
        if (callee.state == State::unseen) trace(call.target);
        visits_[caller].depth = std::max(visits_[caller].depth, callee.depth + 1);
        if (visits_[caller].depth > max_nesting) too_deep(call);
        waits_ += callee.waits ? 1 : 0;
        const Routine& target = program_.routines[call.target];
        routine.endless = target.endless;
        if (!target.endless) routine.stack = std::max(routine.stack, used + call_slots + target.stack);
    }

    [[noreturn]] void report_cycle(const Instruction& call) const {
        std::string names;
        for (auto step = std::ranges::find(path_, call.target); step != path_.end(); ++step) {
            names += program_.routines[*step].label + " -> ";
        }
        program_.fail(call,
                      format("a cycle of actions that never waits: {}{}", names, program_.routines[call.target].label));
    }

    [[noreturn]] void too_deep(const Instruction& at) const {
        program_.fail(at, format("references are nested too deep (the limits are {} references, and {} parameters and "
                                 "repeats in force at once)",
                                 max_nesting, max_stack));
    }

    Program& program_;
    std::vector<Visit> visits_;
    std::vector<std::uint32_t> path_;
    std::size_t waits_{};
};

}  // namespace

void Program::fail(const Instruction& at, std::string_view cause) const {
    throw Error{path, line_at(text, at.offset), cause};
}

void trace_calls(Program& program) { Tracer{program}.trace_all(); }

}  // namespace dunlin::bulletml
