dunlin_module(asset
    SOURCES animation.cpp assets.cpp atlas.cpp atlas_content.cpp atlas_sheet.cpp bmfont.cpp bmfont_binary.cpp
            bmfont_glyphs.cpp cutouts.cpp file_kind.cpp file_names.cpp file_stamp.cpp font_baking.cpp fonts.cpp
            glyph_cache.cpp image.cpp image_file.cpp json_atlas.cpp json_file.cpp libgdx_atlas.cpp loader.cpp
            opaque_core.cpp pack.cpp pages.cpp plist_atlas.cpp png_file.cpp preload.cpp premultiply.cpp rect_packing.cpp
            sheets.cpp shelves.cpp source_folder.cpp sparrow.cpp sprite_grid.cpp string_textures.cpp svg_file.cpp
            translation_file.cpp translations.cpp truetype.cpp typeface.cpp watcher.cpp xml_file.cpp
    USES frame
    LIBRARIES SDL2::SDL2 SDL2_image::SDL2_image pugixml::pugixml nlohmann_json::nlohmann_json PkgConfig::stb
              PkgConfig::libturbojpeg PkgConfig::spng hwy::hwy)
add_subdirectory(bulletml)
add_subdirectory(tiled)
