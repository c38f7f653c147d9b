#include "dunlin/app/scene_stack.hpp"

#include <algorithm>

namespace dunlin {

void SceneStack::clear() {
    while (!entries_.empty()) remove_top();
}

void SceneStack::wait_for(Job job) {
    DUNLIN_CHECK(!entries_.empty(), "only a scene can wait for a job");
    if (!entries_.empty()) entries_.back().awaited.push_back(job);
}

// A new scene, or the receiver of a result, may ask for further changes, and those are made too.
bool SceneStack::apply_changes() {
    const bool any = !changes_.empty();
    while (!changes_.empty()) {
        Change change = std::move(changes_.front());
        changes_.erase(changes_.begin());
        apply(change);
    }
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
    entries_.push_back({.receiver = std::move(change.receiver), .job_group = ++last_job_group_});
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
    entries_.pop_back();
    return receiver;
}

bool SceneStack::ready_to_tick(bool block) {
    if (entries_.empty()) return false;
    Entry& entry = entries_.back();
    while (!entry.awaited.empty()) {
        for (std::size_t i = 0; block && i < entry.awaited.size(); ++i) jobs_.finish(entry.awaited[i]);
        if (std::ranges::any_of(entry.awaited, [this](Job job) { return jobs_.pending(job); })) return false;
        entry.awaited.clear();
        entry.scene->loaded();
    }
    return changes_.empty();
}

void SceneStack::tick(Input& input, Random& random, Vec2 screen) {
    Entry& entry = entries_.back();
    entry.moving = true;
    entry.scene->timeline().advance();
    entry.scene->tick(
        {input, random, static_cast<float>(to_seconds(tick_period_)), tick_period_, entry.ticks++, screen});
}

void SceneStack::draw(Canvas& canvas, float fraction) {
    for (const Entry& entry : visible()) {
        canvas.begin_scene({entry.ticks, entry.moving && entry.awaited.empty() ? fraction : 1});
        if (entry.awaited.empty()) {
            entry.scene->draw(canvas);
            continue;
        }
        float progress = 0;
        for (const Job job : entry.awaited) progress += jobs_.progress(job);
        entry.scene->draw_loading(canvas, progress / static_cast<float>(entry.awaited.size()));
    }
}

std::span<const SceneStack::Entry> SceneStack::visible() const {
    std::size_t first = entries_.empty() ? 0 : entries_.size() - 1;
    while (first > 0 && entries_[first].scene->see_through()) --first;
    return std::span{entries_}.subspan(first);
}

}  // namespace dunlin
