#include "dunlin/core/format.hpp"
#include "lab/bar_chart.hpp"
#include "table.hpp"

namespace dunlin::bench {
namespace {

Color color_of(const Row& row) {
    if (row.baseline) return rgb(0x98a3cc);
    if (row.ratio() < 1) return rgb(0xff6b8b);
    return row.ratio() < 2 ? rgb(0xffc857) : rgb(0x6ee7b7);
}

}  // namespace

std::string chart_of(std::span<const Row> rows) {
    demo::lab::BarChart chart{
        .title = "The peer's time over Dunlin's",
        .subtitle =
            "Green: twice as fast or more. Amber: faster. Red: the peer wins. Grey: a baseline that does other work.",
        .ratios = true,
        .name_width = 450,
        .row_height = 20};
    for (const Row& row : rows) {
        chart.bars.push_back({.name = row.work,
                              .verdict = format(row.ratio() < 1000 ? "{:.3g}x" : "{:.0f}x", row.ratio()),
                              .detail = row.peer,
                              .color = color_of(row),
                              .value = row.ratio()});
    }
    return to_svg(chart);
}

}  // namespace dunlin::bench
