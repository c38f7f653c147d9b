#include "dunlin/debug/profile.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "dunlin/core/file.hpp"

namespace dunlin {
namespace {

using Json = nlohmann::json;

double microseconds(Duration time) { return std::chrono::duration<double, std::micro>{time}.count(); }

Json event(std::string_view kind, std::string_view name, Duration start) {
    return {{"ph", kind}, {"name", name}, {"ts", microseconds(start)}, {"pid", 1}, {"tid", 1}};
}

Json slice(std::string_view name, Duration start, Duration length) {
    Json json = event("X", name, start);
    json["dur"] = microseconds(length);
    return json;
}

void add_frame_events(Json& events, const FrameSample& frame, Duration origin) {
    const std::array<std::pair<std::string_view, Duration>, 6> phases{
        {{"input", frame.input},
         {"ticks", frame.ticks},
         {"jobs", frame.jobs},
         {"draw", frame.draw},
         {"overlay", frame.overlay},
         {frame.present_waited ? "present and vsync" : "present", frame.present}}};
    Duration whole{};
    for (const auto& [name, length] : phases) whole += length;
    Duration at = frame.start - origin;
    events.push_back(slice(frame.skipped ? "skipped frame" : "frame", at, whole));
    events.back()["args"] = {{"ticks", frame.ticks_run}, {"texture_switches", frame.texture_switches}};
    for (const auto& [name, count] : {std::pair{"sprites", frame.sprites},
                                      {"batches", frame.batches},
                                      {"allocations", frame.allocations},
                                      {"queued jobs", frame.queued_jobs}}) {
        events.push_back(event("C", name, at));
        events.back()["args"]["count"] = count;
    }
    for (const auto& [name, length] : phases) {
        if (length > Duration{}) events.push_back(slice(name, at, length));
        at += length;
    }
}

}  // namespace

Profile::Scope::Scope(Profile& profile, std::string_view name)
    : profile_{profile}, name_{kept_name(name)}, start_{profile.clock_.now()} {}

Profile::Scope::~Scope() { profile_.spans_.push({name_, start_, profile_.clock_.now() - start_}); }

Profile::Scope::Name Profile::kept_name(std::string_view name) {
    Scope::Name kept{};
    name.copy(kept.data(), kept.size() - 1);
    return kept;
}

void Profile::mark(std::string_view name) { spans_.push({kept_name(name), clock_.now(), Duration{-1}}); }

void Profile::add_frame(const FrameSample& frame, Duration period) {
    if (!frames_.empty()) {
        FrameSample& previous = frames_.back();
        const Duration whole = frame.start - previous.start;
        // Under a cap the overlay only shortens the wait, as long as there is one.
        previous.length = std::max(whole - previous.overlay, std::min(whole, period));
    }
    frames_.push(frame);
}

void Profile::save_trace(std::string_view path) const {
    Json events = Json::array();
    const Duration origin = frames_.empty() ? Duration{} : frames_[0].start;
    for (std::size_t i = 0; i < frames_.size(); ++i) add_frame_events(events, frames_[i], origin);
    for (const Span& span : spans_.values()) {
        if (span.start < origin) continue;
        events.push_back(span.length < Duration{} ? event("i", span.name.data(), span.start - origin)
                                                  : slice(span.name.data(), span.start - origin, span.length));
    }
    const Json trace{{"displayTimeUnit", "ms"}, {"traceEvents", std::move(events)}};
    write_file(path, trace.dump(-1, ' ', false, Json::error_handler_t::ignore) + "\n");
}

}  // namespace dunlin
