#pragma once

#include <dunlin/core/color.hpp>
#include <string>
#include <vector>

// The benchmark builds this file too, so it uses nothing else of the demo.
namespace demo::lab {

struct Bar {
    std::string name{};
    std::string verdict{};  ///< Beside the bar, in its colour.
    std::string detail{};
    dunlin::Color color{};
    double value{};
    double low{};  ///< With `high`, the ends of a whisker. None is drawn if they are equal.
    double high{};
};

struct BarChart {
    std::string title{};
    std::string subtitle{};
    bool ratios{};  ///< Bars start from 1, on a logarithmic scale. Otherwise they start from 0.
    float name_width{140};
    float row_height{30};
    std::vector<Bar> bars{};
};

std::string to_svg(const BarChart& chart);

}  // namespace demo::lab
