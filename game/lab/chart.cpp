#include "lab/chart.hpp"

#include "common/art.hpp"
#include "lab/bar_chart.hpp"

namespace demo::lab {
namespace {

Color color_of(const Estimate& summary) {
    return std::array{palette::mist, palette::amber, palette::rose}[static_cast<std::size_t>(summary.verdict)];
}

Bar ratio_bar(const Row& row) {
    const Estimate& summary = row.summary;
    return {.name = row.name,
            .verdict = verdict_text(summary),
            .detail = format("{}: {} against {}", info_of(row.measure).label, amount_text(summary.on, row.measure),
                             amount_text(summary.off, row.measure)),
            .color = color_of(summary),
            .value = summary.ratio,
            .low = summary.ratio_low,
            .high = summary.ratio_high};
}

Bar rung(std::string name, std::string verdict, const Reading& reading, Color color) {
    return {.name = std::move(name),
            .verdict = std::move(verdict),
            .detail = std::string{amount_text(reading.frame_ms, Measure::frame_time)},
            .color = color,
            .value = reading.frame_ms};
}

}  // namespace

std::string to_svg(const Results& results) {
    BarChart chart{.title = results.ladder ? "The time for a frame, as one switch after another is turned on"
                                           : "What each switch is worth: on against off, with its 99% interval",
                   .subtitle = format("Backend {}: {}", results.backend, results.conditions),
                   .ratios = !results.ladder};
    if (results.ladder && !results.rows.empty())
        chart.bars.push_back(rung("all off", "", results.rows.front().off, palette::sky));
    for (const Row& row : results.rows) {
        chart.bars.push_back(results.ladder
                                 ? rung("+ " + row.name, verdict_text(row.summary), row.on, color_of(row.summary))
                                 : ratio_bar(row));
    }
    return to_svg(chart);
}

}  // namespace demo::lab
