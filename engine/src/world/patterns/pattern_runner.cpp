#include "dunlin/world/pattern_runner.hpp"

#include <algorithm>

#include "dunlin/core/error.hpp"
#include "world/patterns/scripted_bullets.hpp"

namespace dunlin {

using namespace bulletml;

namespace {

// Preparing is only a hint, so a wild count need not cost gigabytes.
constexpr std::size_t most_prepared = 65'536;

/// One of an emitter's threads. They form a list, so that starting an emitter needs no array.
struct TopThread {
    Thread thread{};
    Handle<TopThread> next{};
};

struct EmitterState {
    Heritage heritage{};
    Motion motion{};
    Vec2 position{};
    bool repeat{};
    Handle<TopThread> first{};
};

// Hot reload leaves a trail from each version of a pattern to the next.
std::shared_ptr<const Program> newest(std::shared_ptr<const Program> program) {
    while (program->successor) program = program->successor;
    return program;
}

}  // namespace

class PatternRunner::State {
public:
    State(BulletPool& pool, const PatternRunnerOptions& options) : machine{options}, pool_{pool}, options_{options} {}

    PatternEmitter start(const std::shared_ptr<const Program>& program, const PatternEmitterOptions& options) {
        const PatternEmitter emitter = emitters.add(EmitterState{
            .heritage = {&bind(newest(program)), options.kind, options.radius.value_or(options_.radius), options.tag},
            .motion = {{direction_of(options.facing), 0, 0, 0}},
            .position = options.position,
            .repeat = options.repeat});
        open_threads(*emitters.find(emitter));
        order_.push_back(emitter);
        return emitter;
    }

    void prepare(const std::shared_ptr<const Program>& program, std::size_t scripts) {
        scripts = std::min(scripts, most_prepared);
        machine.prepare(bind(newest(program)), scripts);
        emitters.reserve(scripts);
        tops_.reserve(scripts);
        order_.reserve(scripts);
        scripted_.reserve(scripts);
    }

    void stop(PatternEmitter emitter) {
        if (EmitterState* state = emitters.find(emitter)) close_threads(*state);
        emitters.remove(emitter);
    }

    void step(Vec2 target, const Rect& bounds) {
        machine.begin_tick(now_, target, pool_.size(), scripted_.size());
        try {
            for (const PatternEmitter emitter : order_) step_emitter(emitter);
            scripted_.step(now_);
        } catch (const Error&) {
            for (const Birth& birth : machine.births) {
                if (birth.script != nullptr) machine.release(*birth.script);
            }
            machine.births.clear();
            steering_.flush();
            throw;
        }
        std::erase_if(order_, [this](PatternEmitter emitter) { return emitters.find(emitter) == nullptr; });
        steering_.flush();
        pool_.advance(bounds);
        scripted_.sweep();
        add_births();
        ++now_;
    }

    void hash(Hasher& hasher) const {
        hasher.add(now_, fired, machine.variables.rank, machine.variables.random);
        for (const PatternEmitter emitter : order_) {
            const EmitterState* state = emitters.find(emitter);
            if (state == nullptr) continue;
            hasher.add(state->position, state->motion.value, state->repeat);
            for (const TopThread* top = tops_.find(state->first); top != nullptr; top = tops_.find(top->next)) {
                hasher.add(top->thread);
            }
        }
        scripted_.hash(hasher);
    }

    Machine machine;
    Pool<EmitterState, PatternEmitter> emitters;
    std::uint64_t fired{};

private:
    Binding& bind(const std::shared_ptr<const Program>& program) {
        for (const auto& binding : bindings_) {
            if (binding->program == program) return *binding;
        }
        std::erase_if(bindings_, [](const auto& old) { return old->threads == 0 && old->program.use_count() == 1; });
        Binding& binding = *bindings_.emplace_back(std::make_unique<Binding>());
        binding.program = program;
        for (const std::string& label : program->bullet_labels) {
            const auto found = std::ranges::find(options_.labels, label, &LabeledBullet::label);
            binding.looks.push_back(found == options_.labels.end() ? nullptr : &*found);
        }
        return binding;
    }

    void open_threads(EmitterState& state) {
        Binding& binding = *state.heritage.binding;
        Handle<TopThread>* link = &state.first;
        for (const std::uint32_t routine : binding.program->tops) {
            *link = tops_.add(TopThread{});
            TopThread& top = *tops_.find(*link);
            machine.open(top.thread, binding, routine);
            link = &top.next;
        }
    }

    void close_threads(EmitterState& state) {
        while (TopThread* top = tops_.find(state.first)) {
            machine.close(top->thread, *state.heritage.binding);
            tops_.remove(std::exchange(state.first, Handle{top->next}));
        }
    }

    /// True while any of them has more to do.
    bool run_threads(EmitterState& state, Firer& firer) {
        bool busy = false;
        for (TopThread* top = tops_.find(state.first); top != nullptr; top = tops_.find(top->next)) {
            top->thread.apply_changes(state.motion, now_);
            if (top->thread.resume <= now_) machine.run(top->thread, firer);
            busy = busy || !top->thread.ended();
        }
        return busy;
    }

    void step_emitter(PatternEmitter emitter) {
        EmitterState* state = emitters.find(emitter);
        if (state == nullptr) return;
        if (state->heritage.binding->program->successor) {
            close_threads(*state);
            state->heritage.binding = &bind(newest(state->heritage.binding->program));
            open_threads(*state);
        }
        Firer firer{state->heritage, state->motion, state->position};
        bool busy = false;
        try {
            const bool begun = tops_.find(state->first)->thread.begun;
            busy = run_threads(*state, firer);
            // Starting again in this same tick makes the period the sum of the waits.
            if (!busy && state->repeat && begun && !firer.vanished) {
                close_threads(*state);
                open_threads(*state);
                run_threads(*state, firer);
            }
        } catch (const Error&) {
            stop(emitter);
            throw;
        }
        state->position += state->motion.velocity(options_.speed_scale);
        if (firer.vanished || !(busy || state->repeat)) stop(emitter);
    }

    void add_births() {
        for (const Birth& birth : machine.births) {
            pool_.add(birth.bullet);
            steering_.steer(pool_.size() - 1, birth.course);
            if (birth.script != nullptr) scripted_.add(*birth.script, pool_.id(pool_.size() - 1));
        }
        steering_.flush();
        fired += machine.births.size();
        machine.births.clear();
    }

    BulletPool& pool_;
    PatternRunnerOptions options_;
    std::vector<std::unique_ptr<Binding>> bindings_;
    Pool<TopThread> tops_;
    std::vector<PatternEmitter> order_;
    Steering steering_{pool_, options_.speed_scale};
    ScriptedBullets scripted_{pool_, machine, steering_};
    TickCount now_{};
};

PatternRunner::PatternRunner(BulletPool& pool, const PatternRunnerOptions& options)
    : state_{std::make_unique<State>(pool, options)} {}
PatternRunner::PatternRunner(PatternRunner&&) noexcept = default;
PatternRunner& PatternRunner::operator=(PatternRunner&&) noexcept = default;
PatternRunner::~PatternRunner() = default;

void PatternRunner::prepare(const Pattern& pattern, std::size_t scripts) { state_->prepare(pattern.program_, scripts); }

PatternEmitter PatternRunner::start(const Pattern& pattern, const PatternEmitterOptions& options) {
    return state_->start(pattern.program_, options);
}

void PatternRunner::move(PatternEmitter emitter, Vec2 position) {
    if (EmitterState* state = state_->emitters.find(emitter)) state->position = position;
}

void PatternRunner::stop(PatternEmitter emitter) { state_->stop(emitter); }

bool PatternRunner::active(PatternEmitter emitter) const { return position(emitter).has_value(); }

std::optional<Vec2> PatternRunner::position(PatternEmitter emitter) const {
    const EmitterState* state = state_->emitters.find(emitter);
    return state != nullptr ? std::optional{state->position} : std::nullopt;
}

void PatternRunner::set_rank(double rank) { state_->machine.variables.rank = rank; }

void PatternRunner::advance(Vec2 target, const Rect& bounds) { state_->step(target, bounds); }

std::uint64_t PatternRunner::fired() const { return state_->fired; }

void PatternRunner::hash(Hasher& hasher) const { state_->hash(hasher); }

}  // namespace dunlin
