#include "menu/scores_sheet.hpp"

#include "common/games.hpp"

namespace demo {
namespace {

constexpr float tabs_top = 26;
constexpr float tabs_height = 54;
constexpr float row_pitch = 58;
constexpr std::size_t rows_in_column = high_scores_kept / 2;

std::vector<std::string_view> tab_labels() {
    std::vector<std::string_view> labels(score_tables::all.size());
    std::ranges::transform(score_tables::all, labels.begin(), &ScoreTable::label);
    return labels;
}

}  // namespace

ScoresSheet::ScoresSheet(Shell& shared)
    : Sheet{shared, phrase("High scores"), {1020, 578}}, tabs_{ui, tab_labels(), 0} {
    for (const ScoreTable& table : score_tables::all) tables_.push_back(load_high_scores(app.store(), table));
}

void ScoresSheet::widgets() {
    tabs_.declare(ui, {inside.x, inside.y + tabs_top, inside.width, tabs_height});
    footer(1);
    if (button(phrase("Back"))) close();
}

void ScoresSheet::contents(Canvas& canvas) {
    // Each game's name spans its tabs.
    const float tab_width = inside.width / score_tables::all.size();
    float left = inside.x;
    for (const GameKind game : games) {
        const float width =
            tab_width * static_cast<float>(std::ranges::count(score_tables::all, game, &ScoreTable::game));
        const Rect span{std::exchange(left, left + width) + 14, inside.y + 6, width - 28, 0};
        const std::string_view title = shell.say(title_of(game));
        const Vec2 clearance{art.measure(canvas, title, {.size = 20}).x / 2 + 10, 0};
        const LineStyle rule{.color = palette::slate.faded(shown()), .thickness = 2};
        canvas.line(span.top_left(), span.center() - clearance, rule);
        canvas.line(span.center() + clearance, span.bottom_right(), rule);
        write(canvas, title, {.position = span.center(), .size = 20, .color = palette::mist, .pivot = pivots::center});
    }
    tabs_.draw(canvas, shell, shown());

    const Rect list{inside.x, inside.y + tabs_top + tabs_height + 18, inside.width, row_pitch * rows_in_column};
    if (scores().empty()) {
        const float in = tabs_.arrival();
        art.glow(canvas, list.center() - Vec2{0, 30}, {620, 300}, palette::mist.faded(0.55F * shown() * in));
        canvas.draw(art.atlas["dunlin"],
                    {.position = list.center() - Vec2{0, 36}, .scale = 0.75F, .alpha = shown() * in});
        write(canvas, shell.say("No scores yet. Be the first!"),
              {.position = list.center() + Vec2{0, 90}, .color = palette::paper.faded(in), .pivot = pivots::center});
        return;
    }
    for (std::size_t index = 0; index < high_scores_kept; ++index) {
        const Vec2 place =
            to_vec2({static_cast<int>(index / rows_in_column), static_cast<int>(index % rows_in_column)});
        const float width = list.width / 2 - 8;
        draw_row(canvas, {list.x + (width + 16) * place.x, list.y + row_pitch * place.y, width, row_pitch - 8}, index);
    }
}

void ScoresSheet::draw_row(Canvas& canvas, const Rect& area, std::size_t index) const {
    constexpr std::array medals{palette::amber, rgb(0xcfd6ee), rgb(0xe09a6a)};
    const bool taken = index < scores().size();
    const bool has_medal = taken && index < medals.size();
    const float in = tabs_.arrival();
    const Vec2 badge{area.x + 30, area.center().y};
    canvas.rectangle(area, {.fill = palette::slate.faded((taken ? 0.6F : 0.18F) * shown()), .corner_radius = 14});
    if (has_medal) canvas.circle(badge, 17, {.fill = medals[index].faded(shown() * in)});
    write(canvas, ShortText{"{}", index + 1},
          {.position = badge,
           .size = 20,
           .color = has_medal ? palette::night : palette::mist.faded(taken ? 1 : 0.5F),
           .pivot = pivots::center});
    if (!taken) return;
    write(canvas, grouped(scores()[index].score),
          {.position = badge + Vec2{34 + 10 * (1 - in), 0},
           .size = 28,
           .color = (index == 0 ? palette::amber : palette::paper).faded(in),
           .pivot = pivots::left});
    write(canvas, scores()[index].date,
          {.position = {area.right() - 20, badge.y},
           .size = 20,
           .color = palette::mist.faded(in),
           .pivot = pivots::right});
}

}  // namespace demo
