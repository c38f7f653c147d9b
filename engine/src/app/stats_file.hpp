#pragma once

#include <string_view>

namespace dunlin {

class App;

/// Writes the JSON that --stats asks for.
void write_stats(std::string_view path, App& app);

}  // namespace dunlin
