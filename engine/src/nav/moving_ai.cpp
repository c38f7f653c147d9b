#include "dunlin/nav/moving_ai.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/allowance.hpp"
#include "core/numbers.hpp"
#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

/// The lines of a file that are not blank, trimmed.
class Lines {
public:
    explicit Lines(std::string_view path) : path_{path}, text_{read_text_file(path)}, rest_{text_} {}
    Lines(const Lines&) = delete;
    Lines& operator=(const Lines&) = delete;

    /// Empty at the end of the file.
    std::string_view next() {
        while (!rest_.empty()) {
            ++number_;
            const std::string_view line = trimmed(take_until(rest_, '\n'));
            if (!line.empty()) return line;
        }
        return {};
    }
    std::size_t bytes_left() const { return rest_.size(); }
    [[noreturn]] void fail(std::string_view cause) const { throw Error{path_, number_, cause}; }

    int whole_number(std::string_view text, std::string_view name, int lowest, int highest) const {
        const std::optional<double> value = parse_number(text);
        if (!value || !is_whole_between(*value, lowest, highest)) {
            fail(format("the {} is '{}', not a whole number from {} to {}", name, first_characters(text, 20), lowest,
                        highest));
        }
        return static_cast<int>(*value);
    }

private:
    std::string_view path_;
    std::string text_;
    std::string_view rest_;
    int number_{};
};

constexpr std::string_view blanks = " \t";

std::string_view take_last_word(std::string_view& line) {
    const std::size_t start = line.find_last_of(blanks) + 1;
    const std::string_view word = line.substr(start);
    line = trimmed(line.substr(0, start));
    return word;
}

IVec2 read_map_header(Lines& lines) {
    IVec2 size{};
    for (std::string_view line = lines.next(); lowercase(line) != "map"; line = lines.next()) {
        const std::string key = lowercase(line.substr(0, line.find_first_of(blanks)));
        if (key == "width" || key == "height") {
            (key == "width" ? size.x : size.y) =
                lines.whole_number(trimmed(line.substr(key.size())), key, 1, NavGrid::max_side);
        } else if (key != "type") {
            lines.fail("not a Moving AI map: expected a line that starts with 'type', 'height', 'width' or 'map'");
        }
    }
    if (size.x == 0 || size.y == 0) lines.fail(format("no {} before 'map'", size.x == 0 ? "width" : "height"));
    return size;
}

Terrain terrain_of(char letter, int column, const Lines& lines) {
    const auto tag = static_cast<std::uint8_t>(letter);
    if (std::string_view{".GSgs"}.find(letter) != std::string_view::npos) return {1, tag};
    if (std::string_view{"@OTWotw"}.find(letter) != std::string_view::npos) return Terrain::wall(tag);
    const std::string shown = tag > ' ' && tag < 127 ? format("'{}'", std::string{letter}) : format("byte {}", tag);
    lines.fail(format("{} in column {} is not one of . G S @ O T W", shown, column + 1));
}

}  // namespace

NavGrid load_moving_ai_map(std::string_view path) {
    Lines lines{path};
    const IVec2 size = read_map_header(lines);
    if (Allowance cells{NavGrid::max_cells, "cells"}; !cells.take(std::int64_t{size.x} * size.y))
        lines.fail(cells.refusal());
    // A header alone must not claim gigabytes.
    constexpr std::size_t small_map = 1 << 20;
    if (static_cast<std::size_t>(size.x) * size.y > std::max(lines.bytes_left(), small_map))
        lines.fail(format("the file is too short for a map of {}x{} cells", size.x, size.y));
    NavGrid grid{size};
    for (int y = 0; y < size.y; ++y) {
        const std::string_view row = lines.next();
        if (row.empty()) lines.fail(format("the map ends after {} of its {} rows", y, size.y));
        for (int x = 0; x < std::ssize(row);) {
            const auto end = static_cast<int>(std::min(row.find_first_not_of(row[x], x), row.size()));
            grid.fill({x, y, end - x, 1}, terrain_of(row[x], x, lines));
            x = end;
        }
        if (std::ssize(row) != size.x) lines.fail(format("a row of {} cells, but the width is {}", row.size(), size.x));
    }
    if (!lines.next().empty()) lines.fail(format("more rows than the height of {}", size.y));
    return grid;
}

std::vector<ScenarioQuery> load_moving_ai_scenario(std::string_view path) {
    Lines lines{path};
    std::string_view line = lines.next();
    if (line.empty()) lines.fail("not a Moving AI scenario: the file is empty");
    if (lowercase(line).starts_with("version")) line = lines.next();
    std::vector<ScenarioQuery> queries;
    for (; !line.empty(); line = lines.next()) {
        // From the right, since the map's name may hold spaces.
        std::array<std::string_view, 7> words{};
        std::generate(words.rbegin(), words.rend(), [&] { return take_last_word(line); });
        if (line.find_first_of(blanks) == std::string_view::npos)
            lines.fail("expected 9 columns: bucket, map, width, height, start x, start y, goal x, goal y, length");
        const auto pair = [&](std::size_t first, std::string_view x_name, std::string_view y_name) {
            constexpr int limit = 1'000'000'000;
            return IVec2{lines.whole_number(words[first], x_name, -limit, limit),
                         lines.whole_number(words[first + 1], y_name, -limit, limit)};
        };
        const std::optional<double> optimal = parse_number(words[6]);
        if (!optimal) lines.fail(format("the length is '{}', not a number", first_characters(words[6], 20)));
        queries.push_back(
            {pair(2, "start x", "start y"), pair(4, "goal x", "goal y"), *optimal, pair(0, "width", "height")});
    }
    return queries;
}

}  // namespace dunlin
