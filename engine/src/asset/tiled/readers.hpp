#pragma once

#include <limits>

#include "asset/tiled/node.hpp"
#include "dunlin/asset/map_file.hpp"

namespace dunlin::tiled {

inline constexpr int max_nesting = 32;
inline constexpr int max_tile_id = (1 << 20) - 1;
/// Numbers above this are kept for the tilesets that only templates use.
inline constexpr int max_first_gid = (1 << 27) - max_tile_id - 1;
inline constexpr int max_object_id = std::numeric_limits<int>::max();

/// The custom properties of `owner`.
Properties read_properties(const Node& owner);
/// A JSON object of names and values, as tiles had before Tiled 1.2.
Properties read_bare_properties(const Node& values);

/// One tile with its flags, written as a number.
Tile parse_tile(const Node& place, std::string_view text);
/// Fills a tile layer.
void read_cells(const Node& layer, bool infinite, TileGrid& grid);

/// The file that `node` names under `key`. A missing one fails, as a `what`.
std::string referenced_file(const Node& node, const char* key, std::string_view what);
/// The image of a tileset, tile or image layer.
MapImage read_image(const Node& owner);

/// Sets an object's transform and position from its saved position. `pivot` is for a tile object.
void place_object(MapObject& object, const MapGeometry& grid, Vec2 offset, std::optional<Vec2> pivot = {});

/// Counts an object, or one more use of it, towards the map's limits.
void count_object(const Node& place, const MapObject& object);

/// Reads the tilesets and objects of one map, and each file that they refer to once.
class Library {
public:
    Library(MapFile& map, Ledger& ledger) : map_{map}, ledger_{ledger} {}

    /// Takes one entry of the map's list of tilesets.
    void add_tileset(const Node& entry);
    /// With its template applied, and at its saved position.
    MapObject read_object(const Node& node);

private:
    /// Marks a file as being read, to catch cycles.
    class Visit {
    public:
        Visit(Library& library, const Node& from, const std::string& path);
        Visit(const Visit&) = delete;
        Visit& operator=(const Visit&) = delete;
        ~Visit() { open_files_.pop_back(); }

    private:
        std::vector<std::string>& open_files_;
    };

    Tileset read_tileset(const Node& node);
    void read_tile(const Node& node, int id, Tileset& tileset);
    IVec2 size_of_image(const Node& user, const std::string& path);
    const MapObject& read_template(const Node& user);
    /// The map's number for a tile that a template numbers in its own way.
    Tile adopt_tile(const Node& root, Tile tile);

    MapFile& map_;
    Ledger& ledger_;
    std::vector<std::string> open_files_;
    std::map<std::string, MapObject> templates_;
    std::map<std::string, std::uint32_t> first_gids_;
    std::uint32_t next_spare_gid_{max_first_gid + max_tile_id + 1};
};

}  // namespace dunlin::tiled
