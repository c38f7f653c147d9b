#include "dunlin/world/map_sections.hpp"

#include <limits>
#include <set>

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/render/canvas.hpp"
#include "world/section_slots.hpp"

namespace dunlin {
namespace {

constexpr int max_map_side = 1 << 22;
constexpr int min_section_side = 16;
constexpr int max_section_side = 4096;
// In pixels of the picture. They bound the memory that one view can ask for.
constexpr float max_view_side = 8192;
constexpr float max_look_ahead = 2048;
// Few, because cancelling a job that has begun would block: those under way are always left to end.
constexpr std::size_t loads_at_once = 4;
constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

MapSectionsOptions checked(MapSectionsOptions options) {
    const auto require = [](IVec2 size, int least, int most, std::string_view what) {
        if (std::min(size.x, size.y) >= least && std::max(size.x, size.y) <= most) return;
        throw Error{format("{} must be {} to {} pixels a side, not {}x{}", what, least, most, size.x, size.y)};
    };
    require(options.size, 1, max_map_side, "a streamed map");
    require(options.section_size, min_section_side, max_section_side, "a map section");
    if (!(options.density > 0) || options.pixels_per_frame <= 0 || !(options.look_ahead >= 0))
        throw Error{"a streamed map needs a positive density and pixels_per_frame, and no negative look_ahead"};
    options.look_ahead = std::min(options.look_ahead, max_look_ahead / options.density);
    return options;
}

template <typename Visitor>
void for_each_in(const IRect& sections, Visitor visit) {
    for (int y = sections.y; y < sections.bottom(); ++y) {
        for (int x = sections.x; x < sections.right(); ++x) visit(IVec2{x, y});
    }
}

// While its job is pending, `pixels` and `error` belong to the background thread.
struct Load {
    IVec2 section{};
    Job job{};
    bool done{};
    SectionPixels pixels{};
    std::exception_ptr error{};
};

}  // namespace

SectionSource section_files(const Assets& assets, std::string_view pattern, int first_number) {
    std::string numbered{pattern};
    for (const auto& [field, argument] : {std::pair{"{x", '0'}, std::pair{"{y", '1'}}) {
        for (auto at = numbered.find(field); at != std::string::npos; at = numbered.find(field))
            numbered[at + 1] = argument;
    }
    if (format(numbered, 0, 0) == format(numbered, 1, 1))
        throw Error{format("the pattern \"{}\" has no {{x}} or {{y}} to tell its sections apart", pattern)};
    return [&assets, numbered = std::move(numbered), first_number](IVec2 section) {
        return load_image(assets.locate(
            format(numbered, std::int64_t{section.x} + first_number, std::int64_t{section.y} + first_number)));
    };
}

struct MapSections::State {
    State(Pages& textures, JobQueue& queue, SectionSource from, const MapSectionsOptions& how)
        : pages{textures},
          jobs{queue},
          source{std::move(from)},
          options{checked(how)},
          slots{textures, how.section_size, how.filter},
          recreations{textures.recreations()} {}

    Pages& pages;
    JobQueue& jobs;
    SectionSource source;
    MapSectionsOptions options;
    SectionSlots slots;
    int recreations;
    bool streaming{true};
    std::array<Load, loads_at_once> loads{};
    std::set<std::pair<int, int>> failed;
    std::vector<IVec2> missing;  // wanted and not yet filled, the most urgent last
    IRect wanted{};
    IRect seen{};
    std::size_t capacity{};

    IRect all_sections() const {
        const IVec2 last = options.size - IVec2{1, 1};
        return {0, 0, last.x / options.section_size.x + 1, last.y / options.section_size.y + 1};
    }

    IRect pixels_of(IVec2 section) const {
        const IVec2 side = options.section_size;
        return IRect::at({section.x * side.x, section.y * side.y}, side).clipped(IRect::at({}, options.size));
    }

    // Filtering reaches one pixel past the view.
    Rect in_sections(const Rect& view) const {
        Rect area =
            Rect::at((view.top_left() - options.position) * options.density, view.size() * options.density).grown(1);
        if (!(std::max(area.width, area.height) <= max_view_side)) {
            const Rect whole = Rect::at({}, to_vec2(options.size));
            area = Rect::between(whole.clamp(area.top_left()), whole.clamp(area.bottom_right()));
            area = Rect::around(area.center(), min(area.size(), {max_view_side, max_view_side}));
        }
        return Rect::at(area.top_left() / to_vec2(options.section_size), area.size() / to_vec2(options.section_size));
    }

    IRect sections_in(const Rect& view) const {
        const Rect limit = to_rect(all_sections());
        const Rect area = in_sections(view);
        const IVec2 first = floor_to_int(limit.clamp(area.top_left()));
        const Vec2 end = limit.clamp(area.bottom_right());
        return IRect::from_edges(first.x, first.y, ceil_to_int(end.x), ceil_to_int(end.y));
    }

    bool settled(IVec2 section) const {
        const SectionSlots::Slot* slot = slots.find(section);
        return slot != nullptr ? slot->filled() : failed.contains({section.x, section.y});
    }

    bool settled(const IRect& sections) const {
        bool all = true;
        for_each_in(sections, [&](IVec2 section) { all = all && settled(section); });
        return all;
    }

    // True if the backend has lost the textures since the last call.
    bool drop_lost_slots() {
        if (std::exchange(recreations, pages.recreations()) == recreations) return false;
        slots.trim(0, {});
        wanted = {};
        return true;
    }

    void aim_at(const Rect& view) {
        const Rect ahead = view.grown(options.look_ahead);
        const IRect all = all_sections();
        const IRect now_wanted = streaming ? sections_in(ahead) : all;
        // Enough for a view of this size wherever it is, so that walking never makes or frees a texture.
        const Vec2 span = streaming ? min(in_sections(ahead).size(), to_vec2(all.size())) : to_vec2(all.size());
        capacity = static_cast<std::size_t>(std::clamp(ceil_to_int(span.x) + 1, 1, all.width)) *
                   static_cast<std::size_t>(std::clamp(ceil_to_int(span.y) + 1, 1, all.height));
        if (slots.size() > capacity + capacity / 2) slots.trim(capacity, now_wanted);
        if (now_wanted == wanted && sections_in(view) == seen) return;

        wanted = now_wanted;
        seen = sections_in(view);
        missing.clear();
        for_each_in(wanted, [this](IVec2 section) {
            if (!settled(section)) missing.push_back(section);
        });
        const Vec2 middle = to_rect(seen).center() - Vec2{0.5F, 0.5F};
        std::ranges::sort(missing, std::greater{}, [&](IVec2 section) {
            return std::pair{!seen.contains(section), distance(to_vec2(section), middle)};
        });
    }

    void make(Load& load) const {
        try {
            Image image = source(load.section);
            const IVec2 size = pixels_of(load.section).size();
            const IVec2 got = image.size();
            if (got.x < size.x || got.y < size.y || got.x > options.section_size.x || got.y > options.section_size.y) {
                throw Error{format("the map section at column {}, row {} is {}x{} pixels, and should be {}x{}",
                                   load.section.x, load.section.y, got.x, got.y, size.x, size.y)};
            }
            load.pixels = prepare_section(std::move(image), size, options.pixels_per_frame / 4);
        } catch (...) {
            load.error = std::current_exception();
        }
    }

    // A job that ended without being done was cancelled with its group, and its section will be asked for again.
    void collect(Load& load) {
        if (!load.job || jobs.active(load.job)) return;
        Load ended = std::exchange(load, {});
        if (!ended.done) return;
        if (ended.error) {
            failed.insert({ended.section.x, ended.section.y});
            std::rethrow_exception(ended.error);
        }
        if (wanted.contains(ended.section)) slots.assign(ended.section, std::move(ended.pixels), capacity, wanted);
    }

    void start(IVec2 section) {
        if (std::ranges::any_of(loads, [&](const Load& load) { return load.job && load.section == section; })) return;
        const auto load = std::ranges::find(loads, Job{}, &Load::job);
        if (load == loads.end()) return;
        load->section = section;
        load->job = jobs.background([this, &started = *load] { make(started); }, [&done = load->done] { done = true; });
    }

    // Only the few most urgent sections are worked on, which bounds the pixels that wait in memory.
    void advance(std::int64_t budget) {
        for (Load& load : loads) collect(load);
        std::size_t in_hand = 0;
        for (std::size_t i = missing.size(); i-- > 0 && in_hand < loads_at_once;) {
            const IVec2 section = missing[i];
            if (slots.find(section) != nullptr) slots.fill(section, budget);
            if (settled(section)) {
                missing.erase(missing.begin() + static_cast<std::ptrdiff_t>(i));
                continue;
            }
            if (slots.find(section) == nullptr) start(section);
            ++in_hand;
        }
    }

    void wait_for(const IRect& sections) {
        const auto waiting = [&] { return !missing.empty() && sections.contains(missing.back()); };
        while (waiting()) {
            advance(unlimited);
            if (!waiting()) return;
            const auto next = std::ranges::find_if(
                loads, [&](const Load& load) { return load.job && load.section == missing.back(); });
            jobs.finish(next != loads.end() ? next->job : loads.front().job);
        }
    }
};

MapSections::MapSections(Assets& assets, JobQueue& jobs, SectionSource source, const MapSectionsOptions& options)
    : state_{std::make_unique<State>(assets.pages(), jobs, std::move(source), options)} {}

MapSections::~MapSections() {
    for (const Load& load : state_->loads) state_->jobs.cancel(load.job);
}

void MapSections::draw(Canvas& canvas) {
    State& state = *state_;
    const bool lost = state.drop_lost_slots();
    state.aim_at(canvas.visible());
    if (lost || state.options.wait_for_view) state.wait_for(state.seen);
    state.advance(state.options.pixels_per_frame);

    const float unit = 1 / state.options.density;
    const auto in_pixels = canvas.transformed(Transform::place(state.options.position, {}, {unit, unit}));
    const bool turned = canvas.to_pixels().x_axis.y != 0 || canvas.to_pixels().y_axis.x != 0;
    for_each_in(state.seen, [&](IVec2 section) {
        const SectionSlots::Slot* slot = state.slots.find(section);
        if (slot == nullptr || !slot->filled()) return;
        // Slanted edges are rounded apart by a hair, so opaque sections reach a little way into their gutters.
        const float overlap = turned && slot->pixels.opaque ? 0.25F : 0;
        const Rect target = to_rect(state.pixels_of(section));
        canvas.draw_part(slot->sprite, Rect::at({1, 1}, target.size()).grown(overlap), target.grown(overlap));
    });
}

void MapSections::finish(const Rect& view) {
    state_->drop_lost_slots();
    state_->aim_at(view);
    state_->wait_for(state_->streaming ? state_->seen : state_->wanted);
}

void MapSections::set_streaming(bool streaming) { state_->streaming = streaming; }

Rect MapSections::bounds() const {
    return Rect::at(state_->options.position, to_vec2(state_->options.size) / state_->options.density);
}

bool MapSections::ready(const Rect& view) const {
    return state_->recreations == state_->pages.recreations() && state_->settled(state_->sections_in(view));
}

int MapSections::slots() const { return static_cast<int>(state_->slots.size()); }

}  // namespace dunlin
