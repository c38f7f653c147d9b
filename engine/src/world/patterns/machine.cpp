#include "world/patterns/machine.hpp"

#include <algorithm>

#include "dunlin/core/format.hpp"

namespace dunlin::bulletml {
namespace {

constexpr std::size_t max_births = 200'000;
constexpr std::size_t max_stack_slots = 8'000'000;
// A tick's limit on instructions and expression terms, which grows with the number of scripts.
constexpr std::int64_t base_work = 10'000'000;
constexpr std::int64_t work_per_script = 200;
constexpr double default_speed = 1;

// Unlike a bullet's direction, a goal of 360 is kept apart from 0: it decides which way a half turn goes.
double wrapped_goal(double angle) {
    const double result = wrapped(angle);
    return result == 0 && angle > 0 ? 360 : result;
}

double shorter_turn(double turn) {
    const double other = turn > 0 ? turn - 360 : turn + 360;
    return std::abs(turn) < std::abs(other) ? turn : other;
}

}  // namespace

/// One thread's commands in one tick.
class Machine::Turn {
public:
    Turn(Machine& machine, Thread& thread, Firer& firer)
        : machine_{machine}, thread_{thread}, firer_{firer}, program_{*firer.heritage.binding->program} {}

    void run() {
        const TickCount now = machine_.now_;
        const Instruction* const code = program_.code.data();
        bool acted = !std::exchange(thread_.begun, true);
        if (acted) thread_.clock = now;
        TickCount term = 0;
        for (const Instruction* next = code + thread_.next;;) {
            const Instruction& at = *next++;
            if (--machine_.work_left_ < 0) [[unlikely]] {
                fail(at, "the pattern runs without end in one frame; does a repeat or a cycle lack a <wait>?");
            }
            switch (at.op) {
                case Op::shot_speed: shot_speed_ = speed_for(at); break;
                case Op::shot_direction: shot_direction_ = direction_for(at); break;
                case Op::fire: fire(at); break;
                case Op::term: term = whole(at); break;
                case Op::change_direction: change_direction(at, term); break;
                case Op::change_speed: change_speed(at, term); break;
                case Op::accelerate_x: accelerate(added_x, at, term); break;
                case Op::accelerate_y: accelerate(added_y, at, term); break;
                case Op::vanish: firer_.vanished = true; break;
                case Op::repeat: thread_.stack[thread_.top++] = static_cast<double>(whole(at)); break;
                case Op::call:
                case Op::enter: next = code + call(at, next - code); break;
                case Op::wait:
                    thread_.clock += std::max<TickCount>(whole(at), 0);
                    if (thread_.clock > now) return pause(next - code, thread_.clock);
                    break;
                case Op::next_action:
                    if (acted) return pause(&at - code, now + 1);
                    break;
                case Op::halt: return pause(&at - code, never);
                // Leaving an element is not a command: an action whose last wait is over has already ended.
                case Op::loop:
                    if (--thread_.stack[thread_.top - 1] > 0) {
                        next -= at.target;
                    } else {
                        --thread_.top;
                    }
                    continue;
                case Op::leave: next = code + leave(); continue;
            }
            acted = true;
        }
    }

private:
    void pause(std::ptrdiff_t next, TickCount until) {
        thread_.next = static_cast<std::uint32_t>(next);
        thread_.resume = until;
    }

    double number(const Expression& expression) {
        if (expression.count == 0) return expression.constant;
        machine_.work_left_ -= expression.count;
        return evaluate(&program_.terms[expression.first], expression.count, parameters(), machine_.variables);
    }
    TickCount whole(const Instruction& at) { return static_cast<TickCount>(number(at.value)); }
    const double* parameters() const { return thread_.stack + thread_.base; }
    double current(Channel channel) const { return firer_.motion.value[channel]; }

    double aim() {
        if (!aim_) aim_ = direction_of(machine_.target_ - firer_.position);
        return *aim_;
    }

    double direction_for(const Instruction& at) {
        double angle = number(at.value);
        if (at.mode == Mode::aim) angle += aim();
        if (at.mode == Mode::relative) angle += current(direction);
        if (at.mode == Mode::sequence) angle = thread_.previous_direction ? *thread_.previous_direction + angle : aim();
        return thread_.previous_direction.emplace(wrapped_goal(angle));
    }

    double speed_for(const Instruction& at) {
        double value = number(at.value);
        if (at.mode == Mode::relative) value += current(speed);
        if (at.mode == Mode::sequence) value = thread_.previous_speed ? *thread_.previous_speed + value : default_speed;
        return thread_.previous_speed.emplace(value);
    }

    void fire(const Instruction& at) {
        if (machine_.births.size() >= machine_.room_) [[unlikely]] {
            too_many_bullets(at);
        }
        if (!shot_speed_) shot_speed_ = thread_.previous_speed.emplace(default_speed);
        if (!shot_direction_) shot_direction_ = thread_.previous_direction.emplace(aim());
        const double heading = wrapped(*shot_direction_);
        const double pace = *shot_speed_;
        shot_speed_.reset();
        shot_direction_.reset();

        const Heritage& heritage = firer_.heritage;
        const LabeledBullet* look = at.first == none ? nullptr : heritage.binding->looks[at.first];
        Birth& birth = machine_.births.emplace_back();
        birth.bullet.position = firer_.position;
        birth.bullet.radius = look != nullptr ? look->radius : heritage.radius;
        birth.bullet.kind = look != nullptr ? look->kind : heritage.kind;
        birth.bullet.tag = heritage.tag;
        birth.course = {turns_of(heading), static_cast<float>(pace), 0, 0};
        if (at.target != none) birth.script = script_for(at, heading, pace);
    }

    BulletScript* script_for(const Instruction& at, double heading, double pace) {
        if (machine_.stacks_.lent() > max_stack_slots)
            fail(at, format("too many bullets with deeply nested scripts are in play (the limit is {} slots)",
                            max_stack_slots));
        const Handle<BulletScript> handle = machine_.scripts_.add(firer_.heritage);
        BulletScript& script = *machine_.scripts_.find(handle);
        script.self = handle;
        script.motion.value[direction] = heading;
        script.motion.value[speed] = pace;
        machine_.open(script.thread, *firer_.heritage.binding, at.target);
        std::copy_n(parameters(), script.thread.top, script.thread.stack);
        return &script;
    }

    void change_direction(const Instruction& at, TickCount term) {
        if (at.mode == Mode::sequence) return ramp_each_tick(direction, at, term);
        ramp(direction, current(direction) + shorter_turn(direction_for(at) - current(direction)), term);
    }

    void change_speed(const Instruction& at, TickCount term) {
        if (at.mode == Mode::sequence) return ramp_each_tick(speed, at, term);
        ramp(speed, speed_for(at), term);
    }

    void accelerate(Channel axis, const Instruction& at, TickCount term) {
        if (at.mode == Mode::sequence) return ramp_each_tick(axis, at, term);
        ramp(axis, number(at.value) + (at.mode == Mode::relative ? current(axis) : 0), term);
    }

    void ramp_each_tick(Channel channel, const Instruction& at, TickCount term) {
        ramp(channel, current(channel) + number(at.value) * static_cast<double>(term), term);
    }

    void ramp(Channel channel, double goal, TickCount term) {
        const double slope = term > 1 ? (goal - current(channel)) / static_cast<double>(term) : 0;
        thread_.ramps[channel] = {goal, slope, thread_.clock + term};
        thread_.ramping |= static_cast<std::uint8_t>(1U << channel);
    }

    std::uint32_t call(const Instruction& at, std::ptrdiff_t return_to) {
        const Routine& routine = program_.routines[at.target];
        std::array<double, max_parameters> values{1, 1, 1, 1, 1, 1, 1, 1, 1};
        if (at.op == Op::enter) std::copy_n(parameters(), routine.parameters, values.begin());
        machine_.work_left_ -= at.count;
        for (std::uint32_t index = 0; index < at.count; ++index) {
            const double value = number(program_.arguments[at.first + index]);  // Even an unused one draws its $rand.
            if (index < max_parameters) values[index] = value;
        }
        if (routine.endless) {
            thread_.top = 0;
        } else {
            thread_.stack[thread_.top++] = static_cast<double>(return_to);
            thread_.stack[thread_.top++] = thread_.base;
        }
        thread_.base = thread_.top;
        for (std::uint32_t index = 0; index < routine.parameters; ++index) thread_.stack[thread_.top++] = values[index];
        return routine.start;
    }

    std::uint32_t leave() {
        thread_.top = thread_.base;
        thread_.base = static_cast<std::uint16_t>(thread_.stack[--thread_.top]);
        return static_cast<std::uint32_t>(thread_.stack[--thread_.top]);
    }

    [[noreturn]] void too_many_bullets(const Instruction& at) {
        fail(at, machine_.room_ == max_births
                     ? format("the pattern fires without end: more than {} bullets in one frame", max_births)
                     : format("the pattern fires with {} bullets already in play", machine_.max_bullets_));
    }

    [[noreturn]] void fail(const Instruction& at, std::string_view cause) {
        thread_.resume = never;
        program_.fail(at, cause);
    }

    Machine& machine_;
    Thread& thread_;
    Firer& firer_;
    const Program& program_;
    std::optional<double> aim_, shot_direction_, shot_speed_;
};

Machine::Machine(const PatternRunnerOptions& options)
    : variables{.rank = options.rank,
                .random = Random{options.seed},
                .random_is_fixed = options.fixed_random.has_value(),
                .fixed_random = options.fixed_random.value_or(0)},
      max_bullets_{options.max_bullets} {}

void Machine::begin_tick(TickCount now, Vec2 target, std::size_t bullets, std::size_t scripts) {
    now_ = now;
    target_ = target;
    room_ = std::min(max_births, max_bullets_ - std::min(bullets, max_bullets_));
    work_left_ = base_work + work_per_script * static_cast<std::int64_t>(scripts);
}

void Machine::run(Thread& thread, Firer& firer) { Turn{*this, thread, firer}.run(); }

void Machine::prepare(const Binding& binding, std::size_t scripts) {
    births.reserve(scripts);
    scripts_.reserve(scripts);
    for (const Routine& routine : binding.program->routines)
        stacks_.reserve(routine.stack, std::min(scripts, max_stack_slots / std::bit_ceil(routine.stack)));
}

void Machine::open(Thread& thread, Binding& binding, std::uint32_t routine) {
    const Routine& entry = binding.program->routines[routine];
    thread.next = entry.start;
    thread.stack = stacks_.take(entry.stack);
    thread.capacity = entry.stack;
    thread.top = static_cast<std::uint16_t>(entry.parameters);
    ++binding.threads;
}

void Machine::close(Thread& thread, Binding& binding) {
    stacks_.give_back(thread.stack, thread.capacity);
    --binding.threads;
}

void Machine::release(BulletScript& script) {
    close(script.thread, *script.heritage.binding);
    scripts_.remove(script.self);
}

}  // namespace dunlin::bulletml
