#pragma once

#include <string>
#include <string_view>

#include "asset/atlas_sheet.hpp"

// One reader for each syntax. They look at no other file, and leave the checks that all share to their caller.
namespace dunlin {

class XmlFile;

AtlasSheet read_sparrow(const XmlFile& xml);
/// For a sheet of one image whose frames are upright.
std::string write_sparrow(const AtlasSheet& sheet);
AtlasSheet read_plist(const XmlFile& xml);
/// TexturePacker's forms, and Aseprite's, which extends them.
AtlasSheet read_json_atlas(std::string_view path, std::string_view text);
bool is_libgdx_atlas(std::string_view text);
AtlasSheet read_libgdx(std::string_view path, std::string_view text);

}  // namespace dunlin
