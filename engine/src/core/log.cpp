#include "dunlin/core/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

namespace dunlin::log {
namespace {

// Not spdlog's default logger, which a game may be using for itself.
spdlog::logger& logger() {
    static spdlog::logger instance = [] {
        spdlog::logger made{"dunlin", std::make_shared<spdlog::sinks::stderr_color_sink_mt>()};
        made.set_pattern("%^%l%$: %v");
        return made;
    }();
    return instance;
}

spdlog::level::level_enum to_spdlog(Level level) {
    using namespace spdlog::level;
    return std::array{
        trace, spdlog::level::debug, spdlog::level::info, spdlog::level::warn, err, off}[static_cast<std::size_t>(
        level)];
}

}  // namespace

void set_level(Level level) { logger().set_level(to_spdlog(level)); }

bool enabled(Level level) { return logger().should_log(to_spdlog(level)); }

void write(Level level, std::string_view message) { logger().log(to_spdlog(level), spdlog::string_view_t{message}); }

}  // namespace dunlin::log
