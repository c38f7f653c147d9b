#include "app/stats_file.hpp"

#include <nlohmann/json.hpp>

#include "dunlin/app/app.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {

void write_stats(std::string_view path, App& app) {
    using Json = nlohmann::ordered_json;
    const Stats& stats = app.stats();
    const auto rounded = [](double milliseconds) { return std::round(milliseconds * 1000) / 1000; };
    Json game = Json::object();
    for (const auto& [key, value] : app.report())
        game[key] = std::visit([](const auto& held) { return Json(held); }, value);
    const Json all{{"backend", name_of(app.window().backend().kind())},
                   {"frames", stats.frames},
                   {"ticks", stats.ticks},
                   {"skipped", stats.skipped},
                   {"frame_ms",
                    {{"median", rounded(stats.frame_ms(0.5))},
                     {"p99", rounded(stats.frame_ms(0.99))},
                     {"max", rounded(stats.longest_frame_ms)}}},
                   {"sprites_max", stats.most.sprites},
                   {"draw_calls_max", stats.most.draw_calls},
                   {"texture_switches_max", stats.most.texture_switches},
                   {"state_hash", format("{:016x}", app.state_hash())},
                   {"game", game}};
    write_file(path, all.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace dunlin
