#pragma once

#include <nlohmann/json.hpp>
#include <string>

// Each loads a file as a game would, and gives its "kind", its figures, and a list of "warnings".
namespace dunlin::cli {

using Findings = nlohmann::ordered_json;

Findings inspect_image(const std::string& path);
Findings inspect_atlas(const std::string& path);
/// `atlas` holds the font's pages. If it is empty and they are not files, an atlas is looked for nearby.
Findings inspect_font(const std::string& path, const std::string& atlas);

}  // namespace dunlin::cli
