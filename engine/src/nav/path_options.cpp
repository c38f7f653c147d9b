#include "dunlin/nav/path_options.hpp"

#include <vector>

#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

std::string literal(bool value) { return value ? "true" : "false"; }
std::string literal(int value) { return format("{}", value); }
std::string literal(Heuristic value) {
    return format("dunlin::Heuristic::{}", heuristic_names.at(static_cast<std::size_t>(value)));
}
std::string literal(float value) {
    const std::string digits = format("{}", value);
    return digits.find_first_of(".e") == std::string::npos ? digits : digits + "F";
}

}  // namespace

std::string to_cpp(const PathOptions& options) {
    if (options == PathOptions::exact()) return "dunlin::PathOptions::exact()";
    if (options == PathOptions::fast()) return "dunlin::PathOptions::fast()";
    if (options == PathOptions::tuned()) return "dunlin::PathOptions::tuned()";
    const PathOptions defaults;
    std::vector<std::string> fields;
    const auto add = [&](std::string_view name, auto member) {
        if (options.*member != defaults.*member) fields.push_back(format(".{} = {}", name, literal(options.*member)));
    };
    add("diagonals", &PathOptions::diagonals);
    add("heavy_diagonals", &PathOptions::heavy_diagonals);
    add("cut_corners", &PathOptions::cut_corners);
    add("heuristic", &PathOptions::heuristic);
    add("weight", &PathOptions::weight);
    add("tie_breaker", &PathOptions::tie_breaker);
    add("turn_penalty", &PathOptions::turn_penalty);
    add("search_limit", &PathOptions::search_limit);
    add("partial", &PathOptions::partial);
    add("jump_points", &PathOptions::jump_points);
    add("landmarks", &PathOptions::landmarks);
    return "dunlin::PathOptions{" + join(fields, ", ") + "}";
}

}  // namespace dunlin
