#include "world/patterns/scripted_bullets.hpp"

namespace dunlin::bulletml {
namespace {

// A glide is in floats, so it starts afresh from the script's doubles before its rounding could show.
constexpr TickCount longest_glide = 64;
constexpr std::size_t ticks_per_sweep = 64;

}  // namespace

// Scripts and bullets are in the same order, so each search starts where the last one ended.
void ScriptedBullets::step(TickCount now) {
    std::size_t from = 0;
    Glide* next_glide = glides_.data();
    for (Alarm& alarm : alarms_) {
        Glide& glide = *next_glide++;
        if (alarm.wake > now && !alarm.gliding) continue;
        const std::optional<std::size_t> index = pool_.find(alarm.bullet, from);
        if (!index) {
            release(alarm);
            continue;
        }
        from = *index + 1;
        if (alarm.wake <= now) {
            wake(alarm, glide, *index, now);
            continue;
        }
        const auto left = static_cast<float>(alarm.wake - now);
        Course course;
        for (int i = 0; i < channel_count; ++i) course[i] = glide.at_wake[i] - glide.slope[i] * left;
        steering_.steer(*index, course);
    }
}

void ScriptedBullets::wake(Alarm& alarm, Glide& glide, std::size_t index, TickCount now) {
    BulletScript& script = *alarm.script;
    Thread& thread = script.thread;
    if (thread.ramping != 0) {
        thread.apply_changes(script.motion, now);
        steering_.steer(index, script.motion.course());
    }
    if (thread.resume <= now) {
        Firer firer{script.heritage, script.motion, pool_.position(index)};
        machine_.run(thread, firer);
        if (firer.vanished) {
            pool_.remove(index);
            return release(alarm);
        }
    }
    if (thread.ended()) return release(alarm);
    alarm.wake = thread.resume;
    alarm.gliding = thread.ramping != 0;
    if (!alarm.gliding || alarm.wake == now + 1) return;

    alarm.wake = std::min(alarm.wake, now + longest_glide);
    for (int channel = 0; channel < channel_count; ++channel) {
        const bool ramping = thread.is_ramping(channel);
        if (ramping) alarm.wake = std::clamp(thread.ramps[channel].end, now + 1, alarm.wake);
        glide.slope[channel] = ramping ? static_cast<float>(thread.ramps[channel].slope) : 0;
    }
    glide.slope[direction] /= 360;
    Motion later = script.motion;
    thread.project(later, alarm.wake);
    glide.at_wake = later.course();
}

void ScriptedBullets::sweep() {
    if (swept_ >= alarms_.size()) swept_ = 0;
    const std::size_t end = std::min(alarms_.size(), swept_ + alarms_.size() / ticks_per_sweep + 1);
    for (std::size_t from = 0; swept_ < end; ++swept_) {
        Alarm& alarm = alarms_[swept_];
        if (alarm.script == nullptr) continue;
        if (const std::optional<std::size_t> index = pool_.find(alarm.bullet, from)) {
            from = *index + 1;
        } else {
            release(alarm);
        }
    }
    if (released_ * 4 > alarms_.size()) close_gaps();
}

void ScriptedBullets::hash(Hasher& hasher) const {
    for (const Alarm& alarm : alarms_) {
        if (alarm.script != nullptr) hasher.add(alarm.script->motion.value, alarm.script->thread);
    }
}

void ScriptedBullets::release(Alarm& alarm) {
    machine_.release(*alarm.script);
    alarm = {.wake = never};
    ++released_;
}

void ScriptedBullets::close_gaps() {
    std::size_t kept = 0;
    std::size_t kept_and_swept = 0;
    for (std::size_t i = 0; i < alarms_.size(); ++i) {
        if (alarms_[i].script == nullptr) continue;
        alarms_[kept] = alarms_[i];
        glides_[kept++] = glides_[i];
        if (i < swept_) kept_and_swept = kept;
    }
    alarms_.resize(kept);
    glides_.resize(kept);
    swept_ = kept_and_swept;
    released_ = 0;
}

}  // namespace dunlin::bulletml
