#include "dunlin/frame/timeline.hpp"

#include <algorithm>
#include <vector>

#include "core/numbers.hpp"
#include "frame/cue_tree.hpp"
#include "frame/curves.hpp"

namespace dunlin {
namespace {

using Kind = CueNode::Kind;

// Tweens that are made together mostly share a curve, so it is looked up once for all of those in a row. Returns the
// index after them. The first must be under way.
template <int ease>
std::size_t continue_tweens(const std::vector<CueTree::Root>& roots, std::size_t index, std::size_t end) {
    Tween* tween = roots[index].tween;
    do {
        tween->apply(curves::curve<ease>(tween->count_tick()));
        if (++index == end) break;
        tween = roots[index].tween;
    } while (tween != nullptr && static_cast<int>(tween->ease) == ease && tween->is_under_way());
    return index;
}

constexpr auto tween_loops = curves::table_of([]<int ease> { return &continue_tweens<ease>; });

}  // namespace

struct Timeline::State {
    Duration period{};
    CueTree cues;
    std::vector<Cue> awaiting_scripts;

    std::int64_t ticks_in(Duration time) const {
        return std::max<std::int64_t>((bounded(time) + period / 2) / period, 1);
    }

    void advance() {
        const CueTree::Pin pin{cues};
        // By index and only so far, because callbacks append cues, and those begin on the next tick.
        const std::size_t count = cues.roots().size();
        for (std::size_t index = 0; index < count;) {
            const CueTree::Root root = cues.roots()[index];
            if (root.tween != nullptr && root.tween->is_under_way()) {
                index = tween_loops[curves::index_of(root.tween->ease)](cues.roots(), index, count);
                continue;
            }
            if (root.node != nullptr) step(*root.node);
            ++index;
        }
        while (wake_scripts()) {
        }
    }

    void step(CueNode& node) {
        if (node.delay * 2 >= period) {
            node.delay -= period;
        } else if (node.kind == Kind::tween) {
            step_tween(node);
        } else {
            step_other(node);
        }
    }

    void step_tween(CueNode& node) {
        Tween& tween = *node.tween;
        if (tween.ticks_run == 0) tween.ticks_in_all = ticks_in(node.length);
        if (tween.is_under_way()) return tween.apply(eased(tween.ease, tween.count_tick()));
        tween.apply(1);
        if (!node.ended) complete(node);
    }

    void step_other(CueNode& node) {
        if (node.kind == Kind::script) {
            if (!node.awaited && --node.ticks_to_wait <= 0) resume(node);
        } else if (node.kind == Kind::timer || node.kind == Kind::repeater) {
            step_timer(node);
        } else {
            step_group(node);
        }
    }

    void step_timer(CueNode& timer) {
        timer.elapsed += period;
        if (timer.elapsed + period / 2 <= timer.length) return;
        if (timer.kind == Kind::timer) {
            complete(timer);
        } else {
            timer.elapsed -= std::max(timer.length, period);
            timer.action();
        }
    }

    void step_group(CueNode& group) {
        while (group.current_member->ended) group.current_member = group.current_member->next_member;
        if (group.kind == Kind::sequence) {
            step(*group.current_member);
            return;
        }
        for (CueNode* member = group.current_member; member != nullptr; member = member->next_member)
            if (!member->ended) step(*member);
    }

    // Ended first, so that the callback can start a successor and store its handle in place of this one's.
    void complete(CueNode& node) {
        cues.end(node);
        if (node.action) node.action();
    }

    void resume(CueNode& node) {
        try {
            while (!node.ended && node.script.resume())
                if (begin_wait(node, node.script.pause())) return;
        } catch (...) {
            cues.end(node);
            throw;
        }
        cues.end(node);
    }

    // Returns false if there is nothing to wait for.
    bool begin_wait(CueNode& node, const ScriptPause& pause) {
        node.ticks_to_wait = pause.time > Duration::zero() ? ticks_in(pause.time) : pause.tick_count.count;
        if (cues.find(pause.cue) == nullptr) return node.ticks_to_wait > 0;
        node.awaited = pause.cue;
        awaiting_scripts.push_back(node.id);
        return true;
    }

    // After all the cues, so that a script goes on in the very tick in which what it awaits has ended.
    bool wake_scripts() {
        bool woke = false;
        const std::size_t count = awaiting_scripts.size();
        for (std::size_t index = 0; index < count; ++index) {
            CueNode* node = cues.find(awaiting_scripts[index]);
            if (node != nullptr && cues.find(node->awaited) != nullptr) continue;
            awaiting_scripts[index] = {};
            if (node == nullptr) continue;
            node->awaited = {};
            resume(*node);
            woke = true;
        }
        std::erase(awaiting_scripts, Cue{});
        return woke;
    }

    Cue add_timer(Kind kind, Duration length, Callback<void()> action) {
        CueNode& timer = cues.add(kind);
        timer.length = bounded(length);
        timer.action = std::move(action);
        return timer.id;
    }

    Cue add_group(Kind kind, std::span<const Cue> members, Duration gap) {
        const CueTree::Pin pin{cues};
        CueNode& group = cues.add(kind);
        CueNode* previous = nullptr;
        Duration delay{};
        for (const Cue cue : members) {
            CueNode* member = cues.find(cue);
            if (member == nullptr) continue;
            DUNLIN_CHECK(member->group == nullptr, "a cue can be in only one group");
            if (member->group != nullptr) continue;
            member->delay = bounded(member->delay + std::exchange(delay, bounded(delay + bounded(gap))));
            cues.adopt(group, std::exchange(previous, member), *member);
        }
        if (previous == nullptr) cues.end(group);
        return group.id;
    }
};

Timeline::Timeline() : Timeline{seconds(1.0 / 60)} {}

Timeline::Timeline(Duration tick_period) : state_{std::make_unique<State>()} { set_tick_period(tick_period); }

// Cleared while still whole, because the destructor of a script's local may call cancel().
Timeline::~Timeline() { clear(); }

void Timeline::set_tick_period(Duration period) { state_->period = checked_tick_period(period); }

Duration Timeline::tick_period() const { return state_->period; }

void Timeline::advance() {
    DUNLIN_CHECK(!state_->cues.pinned(), "a timeline cannot be advanced from one of its own callbacks");
    state_->advance();
}

Cue Timeline::every_tick(Callback<void()> action) { return every(Duration::zero(), std::move(action)); }

Cue Timeline::after(Duration delay, Callback<void()> action) {
    return state_->add_timer(Kind::timer, delay, std::move(action));
}

Cue Timeline::every(Duration interval, Callback<void()> action) {
    return state_->add_timer(Kind::repeater, interval, std::move(action));
}

Cue Timeline::tween(Duration length, Callback<void(float)> apply, TweenOptions options) {
    CueNode& node = state_->cues.add(Kind::tween);
    node.tween->ease = options.ease;
    node.delay = bounded(options.delay);
    node.length = length;
    node.tween->apply = std::move(apply);
    node.action = std::move(options.on_done);
    return node.id;
}

Cue Timeline::sequence(const CueList& cues) { return state_->add_group(Kind::sequence, cues.cues(), {}); }

Cue Timeline::stagger(const CueList& cues, Duration gap) { return state_->add_group(Kind::parallel, cues.cues(), gap); }

Cue Timeline::start(Script script) {
    CueNode& node = state_->cues.add(Kind::script);
    node.script = std::move(script);
    return node.id;
}

void Timeline::cancel(Cue cue) {
    const CueTree::Pin pin{state_->cues};
    if (CueNode* node = state_->cues.find(cue)) state_->cues.end(*node);
}

bool Timeline::active(Cue cue) const { return state_->cues.find(cue) != nullptr; }

void Timeline::clear() {
    const CueTree::Pin pin{state_->cues};
    for (const CueTree::Root root : state_->cues.roots())
        if (root.node != nullptr) state_->cues.end(*root.node);
}

std::size_t Timeline::size() const { return state_->cues.size(); }

}  // namespace dunlin
