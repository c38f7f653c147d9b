#include "lab/bar_chart.hpp"

#include <algorithm>
#include <cmath>
#include <dunlin/core/format.hpp>
#include <dunlin/core/rect.hpp>
#include <pugixml.hpp>
#include <sstream>

namespace demo::lab {
namespace {

using namespace dunlin;

constexpr float margin = 28;
constexpr float rows_top = 90;
constexpr float bars_width = 360;
constexpr float verdict_width = 160;
constexpr float detail_width = 300;
constexpr Color ground = rgb(0x171d30);
constexpr Color rule = rgb(0x2a3354);
constexpr Color ink = rgb(0xf4f1ea);
constexpr Color quiet_ink = rgb(0x98a3cc);

class Svg {
public:
    explicit Svg(Vec2 size) {
        root_.append_attribute("xmlns") = "http://www.w3.org/2000/svg";
        root_.append_attribute("width") = size.x;
        root_.append_attribute("height") = size.y;
        root_.append_attribute("font-family") = "Helvetica, Arial, sans-serif";
        box(Rect::at({}, size), ground);
    }

    void box(const Rect& area, Color color) {
        pugi::xml_node node = add("rect", area.top_left(), color);
        node.append_attribute("width") = round_to_int(area.width);
        node.append_attribute("height") = round_to_int(area.height);
    }

    void text(const std::string& words, Vec2 middle_left, float size, Color color) {
        pugi::xml_node node = add("text", middle_left + Vec2{0, size * 0.35F}, color);
        node.append_attribute("font-size") = size;
        node.text() = words.c_str();
    }

    std::string bytes() const {
        std::ostringstream out;
        document_.save(out, "");
        return out.str();
    }

private:
    pugi::xml_node add(const char* element, Vec2 at, Color color) {
        pugi::xml_node node = root_.append_child(element);
        node.append_attribute("x") = round_to_int(at.x);
        node.append_attribute("y") = round_to_int(at.y);
        node.append_attribute("fill") = format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b).c_str();
        return node;
    }

    pugi::xml_document document_;
    pugi::xml_node root_{document_.append_child("svg")};
};

struct Axis {
    bool ratios;
    float left;
    double lowest{ratios ? 0.8 : 0};
    double highest{ratios ? 2 : 1e-6};

    explicit Axis(const BarChart& chart) : ratios{chart.ratios}, left{margin + chart.name_width} {
        for (const Bar& bar : chart.bars) {
            lowest = std::min(lowest, std::max(bar.value, 0.01));
            highest = std::max(highest, std::min(bar.value * 1.1, 1e6));
        }
    }

    float x_of(double value) const {
        const double kept = std::clamp(value, lowest, highest);
        const double share = ratios ? std::log(kept / lowest) / std::log(highest / lowest) : kept / highest;
        return left + bars_width * static_cast<float>(share);
    }

    Rect span(double from, double to, float y, float thickness) const {
        return {x_of(std::min(from, to)), y - thickness / 2, std::max(std::abs(x_of(to) - x_of(from)), 2.0F),
                thickness};
    }
};

}  // namespace

std::string to_svg(const BarChart& chart) {
    const Axis axis{chart};
    const float rows_height = chart.row_height * static_cast<float>(chart.bars.size());
    const float verdict_left = axis.left + bars_width + 16;
    Svg svg{{verdict_left + verdict_width + detail_width, rows_top + rows_height + 44}};
    svg.text(chart.title, {margin, 36}, 21, ink);
    svg.text(chart.subtitle, {margin, 63}, 13, quiet_ink);
    for (const int ratio : {1, 2, 5, 10, 100, 1000}) {
        if (!chart.ratios || ratio > axis.highest) break;
        svg.box({axis.x_of(ratio), rows_top, 1, rows_height}, rule);
        svg.text(format("{}x", ratio), {axis.x_of(ratio) - 7, rows_top + rows_height + 15}, 13, quiet_ink);
    }
    const float size = std::min(15.0F, chart.row_height * 0.65F);
    float y = rows_top + chart.row_height / 2;
    for (const Bar& bar : chart.bars) {
        svg.text(bar.name, {margin, y}, size, ink);
        svg.box(axis.span(chart.ratios ? 1 : 0, bar.value, y, size), bar.color);
        if (bar.low != bar.high) svg.box(axis.span(bar.low, bar.high, y, 2), ink);
        svg.text(bar.verdict, {verdict_left, y}, size, bar.color);
        svg.text(bar.detail, {verdict_left + verdict_width, y}, 13, quiet_ink);
        y += chart.row_height;
    }
    return svg.bytes();
}

}  // namespace demo::lab
