#include "dunlin/app/scene_stack.hpp"

#include <algorithm>

#include "dunlin/app/replays.hpp"
#include "dunlin/render/canvas.hpp"

namespace dunlin {

void SceneStack::clear() {
    while (!entries_.empty()) remove_top();
}

void SceneStack::wait_for(Job job) {
    DUNLIN_CHECK(!entries_.empty(), "only a scene can wait for a job");
    if (!entries_.empty()) entries_.back().awaited.push_back(job);
}

float SceneStack::Curtain::covered(float fraction) const {
    const float done = length > 0 ? (static_cast<float>(ticks - 1) + fraction) / static_cast<float>(length) : 1;
    return mix(from, revealing ? 0.0F : 1.0F, std::clamp(done, 0.0F, 1.0F));
}

// A recording or playback asked for with the change must not begin on the old scene.
void SceneStack::add_transition(Transition transition) {
    const bool may_cover = !entries_.empty() && (!curtain_ || curtain_->revealing);
    if (may_cover && ticks_in(transition.cover) > 0) replays_.hold(true);
    changes_.back().transition = std::move(transition);
}

std::int64_t SceneStack::ticks_in(Duration time) const {
    return (std::clamp<Duration>(time, {}, std::chrono::minutes{1}) + tick_period_ / 2) / tick_period_;
}

bool SceneStack::covering() const { return curtain_ && !curtain_->revealing && curtain_->ticks < curtain_->length; }

// It takes its full time even if the last is still being revealed, so that the rules do not depend on that one.
void SceneStack::begin_covering() {
    const auto asked =
        std::ranges::find_if(changes_, [](const Change& change) { return change.transition.has_value(); });
    if (asked == changes_.end() || (curtain_ && !curtain_->revealing)) return;
    const std::int64_t length = entries_.empty() ? 0 : ticks_in(asked->transition->cover);
    curtain_ = {.look = *std::move(asked->transition), .length = length, .from = curtain_ ? curtain_->covered(1) : 0};
    if (length > 0) entries_.back().moving = false;
}

void SceneStack::tick_covering(Input& input) {
    if (++curtain_->ticks < curtain_->length) return;
    replays_.hold(false);
    // A press from before the change must not be found by the next scene's consume().
    for (const std::string& action : input.actions().names()) input.consume(action, std::numeric_limits<int>::max());
}

// A new scene, or the receiver of a result, may ask for further changes, and those are made too.
bool SceneStack::apply_changes() {
    bool any = false;
    for (begin_covering(); !covering() && !(changes_.empty() && held_.empty()); begin_covering()) {
        std::vector<Change>& waiting = held_.empty() ? changes_ : held_;
        Change change = std::move(waiting.front());
        waiting.erase(waiting.begin());
        apply(change);
        any = true;
    }
    std::ranges::move(changes_, std::back_inserter(held_));
    changes_.clear();
    if (curtain_ && !curtain_->revealing && !covering()) {
        const std::int64_t length = ticks_in(curtain_->look.reveal);
        curtain_ = {.look = std::move(curtain_->look), .revealing = true, .length = length, .from = 1};
    }
    replays_.hold(covering());
    return any;
}

void SceneStack::apply(Change& change) {
    if (!entries_.empty()) entries_.back().moving = false;
    if (change.removes == Removes::all) clear();
    if (change.removes == Removes::top && !entries_.empty()) change.receiver = remove_top();
    if (!change.make) {
        if (change.receiver && change.result.has_value()) change.receiver(change.result);
        return;
    }
    entries_.push_back(
        {.receiver = std::move(change.receiver), .job_group = ++last_job_group_, .played = replays_.playing()});
    jobs_.set_group(last_job_group_);
    try {
        entries_.back().scene = change.make(app_);
    } catch (...) {
        remove_top();
        throw;
    }
    entries_.back().scene->timeline().set_tick_period(tick_period_);
}

// Its jobs and scripts go first, while all that they point to still exists.
SceneStack::Receiver SceneStack::remove_top() {
    Entry& entry = entries_.back();
    jobs_.cancel_group(entry.job_group);
    if (entry.scene) entry.scene->timeline().clear();
    jobs_.set_group(entries_.size() > 1 ? entries_[entries_.size() - 2].job_group : 0);
    Receiver receiver = std::move(entry.receiver);
    replays_.set_ending_scene(entry.played);
    entries_.pop_back();
    replays_.set_ending_scene(std::nullopt);
    return receiver;
}

bool SceneStack::ready_to_tick(bool block) {
    if (entries_.empty()) return false;
    Entry& entry = entries_.back();
    while (!entry.awaited.empty()) {
        for (std::size_t i = 0; block && i < entry.awaited.size(); ++i) jobs_.finish(entry.awaited[i]);
        if (std::ranges::any_of(entry.awaited, [this](Job job) { return jobs_.active(job); })) return false;
        entry.awaited.clear();
        entry.scene->loaded();
    }
    return changes_.empty();
}

void SceneStack::tick(Input& input, Random& random, Vec2 screen) {
    if (covering()) {
        tick_covering(input);
        return;
    }
    if (curtain_ && ++curtain_->ticks > curtain_->length) curtain_.reset();
    Entry& entry = entries_.back();
    entry.moving = true;
    entry.scene->timeline().advance();
    entry.scene->tick({input, random, to_float_seconds(tick_period_), tick_period_, entry.ticks++, screen});
}

// A scene that is loading runs no ticks, so the curtain stays shut, and its progress is shown on top.
void SceneStack::draw(Canvas& canvas, float fraction) {
    const auto draw_curtain = [&] {
        if (!curtain_) return;
        canvas.begin_scene({curtain_->ticks, fraction});
        draw_transition(canvas, curtain_->look, curtain_->covered(fraction), curtain_->revealing);
    };
    for (const Entry& entry : visible()) {
        const bool on_top = &entry == &entries_.back();
        const bool loading = !entry.awaited.empty();
        if (on_top && loading) draw_curtain();
        canvas.begin_scene({entry.ticks, entry.moving && !loading ? fraction : 1});
        if (!loading) {
            entry.scene->draw(canvas);
            if (on_top) draw_curtain();
            continue;
        }
        float progress = 0;
        for (const Job job : entry.awaited) progress += jobs_.progress(job);
        entry.scene->draw_loading(canvas, progress / static_cast<float>(entry.awaited.size()));
    }
}

void SceneStack::tell_of_reload(std::string_view path) {
    for (const Entry& entry : entries_) {
        if (entry.awaited.empty()) entry.scene->reloaded(path);
    }
}

void SceneStack::hash(Hasher& hasher) const {
    for (const Entry& entry : visible()) entry.scene->hash(hasher);
}

Report SceneStack::report() const {
    Report report;
    for (const Entry& entry : visible()) entry.scene->report(report);
    return report;
}

Obstructions SceneStack::obstructions() const {
    for (const Entry& entry : visible()) {
        const Obstructions offered = entry.awaited.empty() ? entry.scene->obstructions() : Obstructions{};
        if (offered.grid != nullptr) return offered;
    }
    return {};
}

std::span<const SceneStack::Entry> SceneStack::visible() const {
    std::size_t first = entries_.empty() ? 0 : entries_.size() - 1;
    while (first > 0 && entries_[first].scene->see_through()) --first;
    return std::span{entries_}.subspan(first);
}

}  // namespace dunlin
