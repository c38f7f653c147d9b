#include "blocks/board_view.hpp"

#include "common/gem.hpp"

namespace demo::blocks {
namespace {

// Past this many faces blocks share them, so that even the largest board fits on one page.
constexpr int most_faces = marathon_size.x * marathon_size.y;
// The marathon's faces must leave room on the page for the atlas and for Chinese and Japanese glyphs.
constexpr int smallest_face = 26;
constexpr float appear_ticks = 20;
constexpr float burst_ticks = 13;
constexpr float refusal_ticks = 18;
constexpr float tile_side = 64;

}  // namespace

BoardView::BoardView(App& app, const Art& art, const Board& board, const Pile& pile)
    : assets_{app.assets()},
      jobs_{app.jobs()},
      board_{board},
      pile_{pile},
      layout_{board.size()},
      tile_{art.atlas["blocks/tile"]},
      ring_{art.atlas["blocks/ring"]},
      looks_(pile.ids().size(), {.gone = true}) {
    for (const Spot id : pile.ids()) looks_[id].gone = false;
    lit_.reserve(looks_.size());
    suggested_.reserve(looks_.size());
    bursts_.reserve(looks_.size());
    const IVec2 size = board.size();
    // Blocks that a resumed game has already lost get faces too, since an undo may bring them back.
    painting_ = jobs_.for_each(static_cast<std::size_t>(size.x) * size.y, [this, size](std::size_t done) {
        const int from_the_bottom = static_cast<int>(done);
        create(board_.spot_of({from_the_bottom % size.x, size.y - 1 - from_the_bottom / size.x}));
    });
}

BoardView::~BoardView() {
    jobs_.cancel(painting_);
    for (const std::vector<Sprite>& faces : faces_of_color_) {
        for (const Sprite face : faces) assets_.free(face);
    }
}

void BoardView::create(Spot id) {
    const int color = pile_.block(id).color - 1;
    std::vector<Sprite>& faces = faces_of_color_[color];
    Look& look = looks_[id];
    if (faces_ < most_faces || faces.empty()) {
        const int side = std::max(smallest_face, round_to_int(1.5F * layout_.cell));
        look.face = assets_.bake(paint_gem(side, glass_colors[color], id),
                                 {.density = static_cast<float>(side) / layout_.cell});
        faces.push_back(look.face);
        ++faces_;
    } else {
        look.face = faces[scramble(id) % faces.size()];
    }
    const IVec2 cell = board_.cell_of(id);
    look.appears_at = layout_.zooms() ? now_ : std::max(now_, cell.x + 2 * (board_.size().y - 1 - cell.y));
}

void BoardView::light(std::span<const Spot> group) {
    lit_.assign(group.begin(), group.end());
    for (const Spot spot : group) looks_[pile_.ids()[spot]].lit_at = now_;
}

void BoardView::suggest(std::span<const Spot> group) {
    suggested_.assign(group.begin(), group.end());
    for (const Spot spot : group) looks_[pile_.ids()[spot]].suggested_at = now_;
}

void BoardView::burst(std::span<const Spot> group) {
    for (const Spot spot : group) {
        const Spot id = pile_.ids()[spot];
        looks_[id].gone = true;
        bursts_.push_back({id, layout_.to_world(pile_.block(id).position), now_});
    }
}

void BoardView::refuse(Spot spot) { refusal_ = {.id = pile_.ids()[spot], .began = now_}; }

void BoardView::bring_back() {
    bursts_.clear();
    for (const Spot id : pile_.ids()) {
        if (std::exchange(looks_[id].gone, false)) looks_[id].appears_at = now_ + 3;
    }
}

void BoardView::tick() {
    for (Look& look : looks_) look.lift = std::clamp(look.lift + (look.lit_at == now_ ? 0.25F : -0.15F), 0.0F, 1.0F);
    ++now_;
    std::erase_if(bursts_,
                  [this](const Burst& burst) { return static_cast<float>(now_ - burst.began) >= burst_ticks; });
}

Vec2 BoardView::position_of(Spot spot, const Canvas& canvas) const {
    const Pile::Block& block = pile_.block_at(spot);
    return layout_.to_world(mix(block.before, block.position, canvas.time().fraction));
}

// One outline round a whole group: tiles under its blocks and across their joints, and smaller ones over those.
void BoardView::draw_backing(Canvas& canvas, std::span<const Spot> group, int Look::* marked_at, Color rim) const {
    if (group.empty()) return;
    const Color fill = mix(rgb(0x22386a), glass_colors[board_.color_at(group[0]) - 1], 0.1F);
    const float rim_width = std::max(0.035F * layout_.cell, 2 / canvas.to_pixels().scale());
    for (const auto& [color, side] :
         {std::pair{rim, layout_.cell + 1.6F * rim_width}, {fill, layout_.cell - 0.4F * rim_width}}) {
        for (const Spot spot : group) {
            const Vec2 here = position_of(spot, canvas);
            for (const Spot other : {spot, spot + 1, spot + board_.stride()}) {
                if (looks_[pile_.ids()[other]].*marked_at != now_) continue;
                const Vec2 there = position_of(other, canvas);
                if (distance(here, there) > 1.1F * layout_.cell) continue;
                canvas.draw(tile_, {.position = (here + there) / 2, .scale = side / tile_side, .tint = color});
            }
        }
    }
}

void BoardView::draw_block(Canvas& canvas, Spot spot, float opacity, bool calm) const {
    const Spot id = pile_.ids()[spot];
    const Look& look = looks_[id];
    const float time = static_cast<float>(now_) + canvas.time().fraction;
    const float shown = std::clamp((time - static_cast<float>(look.appears_at)) / appear_ticks, 0.0F, 1.0F);
    Placement placement{.alpha = opacity * shown};
    Vec2 offset;
    if (shown < 1) placement.scale = mix(0.4F, 1, eased(Ease::out_back, shown));
    if (const float squash = pile_.block(id).squash; squash > 0) {
        const float flat = 0.22F * squash * cos(turns(0.9F * (1 - squash)));
        placement.scale = placement.scale * Vec2{1 + 0.6F * flat, 1 - flat};
        offset.y = 0.45F * flat;
    }
    if (look.lift > 0) {
        placement.scale = placement.scale * (1 + 0.04F * look.lift);
        placement.rotation = degrees(5 * look.lift * sin(turns(time / 50 + 0.13F * static_cast<float>(id % 8))));
        placement.flash = (calm ? 0.06F : 0.16F) * look.lift;
    }
    if (const float t = (time - static_cast<float>(refusal_.began)) / refusal_ticks; id == refusal_.id && t < 1) {
        offset.x = 0.1F * (1 - t) * sin(turns(2.5F * t));
    }
    placement.position = position_of(spot, canvas) + offset * layout_.cell;
    canvas.draw(look.face, placement);
}

void BoardView::draw(Canvas& canvas, float opacity, bool calm) const {
    const float time = static_cast<float>(now_) + canvas.time().fraction;
    const float pulse = 0.5F + 0.5F * sin(turns(time / 70));
    draw_backing(canvas, suggested_, &Look::suggested_at, mix(palette::mist, palette::paper, pulse));
    draw_backing(canvas, lit_, &Look::lit_at, palette::amber);
    for (Spot spot = 0; spot < std::ssize(looks_); ++spot) {
        if (pile_.ids()[spot] != nowhere) draw_block(canvas, spot, opacity, calm);
    }
    if (!suggested_.empty()) {
        const float t = (static_cast<float>(now_ % 70) + canvas.time().fraction) / 70;
        canvas.draw(ring_, {.position = position_of(suggested_[0], canvas),
                            .scale = std::max(layout_.cell, 60 / canvas.to_pixels().scale()) / 96 * (0.6F + 1.4F * t),
                            .tint = palette::paper,
                            .alpha = 0.8F * (1 - t)});
    }
    for (const Burst& burst : bursts_) {
        const float t = std::min(1.0F, (time - static_cast<float>(burst.began)) / (burst_ticks + 1));
        canvas.draw(looks_[burst.id].face, {.position = burst.position,
                                            .rotation = degrees((burst.id % 2 == 0 ? 50.0F : -50.0F) * t * t),
                                            .scale = 1.05F + 1.5F * t - 2.55F * t * t,
                                            .alpha = 1 - t * t,
                                            .flash = calm ? 0 : 0.7F * (1 - t)});
    }
}

}  // namespace demo::blocks
