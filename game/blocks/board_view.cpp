#include "blocks/board_view.hpp"

#include "blocks/gem.hpp"

namespace demo {
namespace {

constexpr std::array gem_colors{palette::rose, palette::sky, palette::amber, palette::mint, palette::violet};
// Past this many faces of a colour, blocks share them, so that even the largest board fits on one page.
constexpr std::size_t most_faces = 1000;
constexpr int burst_ticks = 14;
constexpr float gravity = 0.9F;

}  // namespace

BoardView::BoardView(App& app, Timeline& timeline, const Board& board, int face_side)
    : app_{app}, timeline_{timeline}, board_{board}, pieces_(board.blocks_left()), faces_of_color_(gem_colors.size()) {
    bursts_.reserve(pieces_.size());
    std::vector<int> colors(pieces_.size());
    for (int id = 0; id < std::ssize(pieces_); ++id) {
        const IVec2 at{id % board.size().x, id / board.size().x};
        pieces_[id].position = center_of(at);
        colors[id] = board.at(at).color;
    }
    app.jobs().for_each(pieces_.size(), [this, face_side, colors = std::move(colors)](std::size_t done) {
        const int from_the_bottom = static_cast<int>(colors.size() - 1 - done);
        create(from_the_bottom, colors[from_the_bottom], face_side);
    });
}

BoardView::~BoardView() {
    for (const std::vector<Sprite>& faces : faces_of_color_) {
        for (const Sprite face : faces) app_.assets().free(face);
    }
}

void BoardView::create(int id, int color, int face_side) {
    std::vector<Sprite>& faces = faces_of_color_[color];
    if (faces.size() < most_faces) {
        faces.push_back(app_.assets().bake(paint_gem(face_side, gem_colors[color], id),
                                           {.density = static_cast<float>(face_side) / cell}));
        pieces_[id].face = faces.back();
    } else {
        pieces_[id].face = faces[scramble(id) % most_faces];
    }
    timeline_.tween(pieces_[id].opacity, 1, std::chrono::milliseconds{350}, {.ease = Ease::out_quad});
}

void BoardView::highlight(std::span<const IVec2> group) {
    ++highlight_;
    for (const IVec2 at : group) pieces_[board_.at(at).id].highlight = highlight_;
}

void BoardView::burst(std::span<const IVec2> group) {
    for (const IVec2 at : group) bursts_.push_back({board_.at(at).id});
    settling_ = true;
}

void BoardView::tick() {
    for (Burst& burst : bursts_) ++burst.age;
    std::erase_if(bursts_, [](Burst burst) { return burst.age >= burst_ticks; });
    if (!std::exchange(settling_, false)) return;
    for (int i = 0; i < std::ssize(pieces_); ++i) {
        const IVec2 at{i % board_.size().x, i / board_.size().x};
        if (board_.at(at).id == Board::Block::none) continue;
        Piece& piece = pieces_[board_.at(at).id];
        const Vec2 left_to_go = center_of(at) - piece.position.value();
        piece.speed = length(left_to_go) > piece.speed + gravity ? piece.speed + gravity : 0;
        piece.position = piece.speed > 0 ? piece.position.value() + limited(left_to_go, piece.speed) : center_of(at);
        settling_ = settling_ || piece.speed > 0;
    }
}

void BoardView::draw(Canvas& canvas) const {
    for (int row = 0; row < board_.size().y; ++row) {
        for (int column = 0; column < board_.size().x; ++column) {
            const int id = board_.at({column, row}).id;
            if (id == Board::Block::none) continue;
            const Piece& piece = pieces_[id];
            canvas.draw(piece.face, {.position = piece.position,
                                     .alpha = piece.opacity,
                                     .flash = piece.highlight == highlight_ ? 0.35F : 0});
        }
    }
    for (const Burst& burst : bursts_) {
        const float t = (static_cast<float>(burst.age) + canvas.time().fraction) / burst_ticks;
        const Piece& piece = pieces_[burst.id];
        canvas.draw(piece.face, {.position = piece.position,
                                 .rotation = degrees(40 * t),
                                 .scale = 1.15F * (1 - t * t),
                                 .alpha = 1 - t,
                                 .flash = 0.3F,
                                 .blend = Blend::additive});
    }
}

}  // namespace demo
