dunlin_module(asset
    SOURCES animation.cpp assets.cpp atlas.cpp atlas_content.cpp atlas_sheet.cpp bmfont.cpp bmfont_binary.cpp cutouts.cpp file_kind.cpp
            file_stamp.cpp loader.cpp source_folder.cpp watcher.cpp
            file_names.cpp font_baking.cpp fonts.cpp sprite_grid.cpp image.cpp image_file.cpp json_atlas.cpp json_file.cpp
            libgdx_atlas.cpp opaque_core.cpp pack.cpp pages.cpp plist_atlas.cpp preload.cpp rect_packing.cpp sheets.cpp shelves.cpp
            sparrow.cpp translation_file.cpp translations.cpp truetype.cpp typeface.cpp xml_file.cpp
            png_file.cpp premultiply.cpp svg_file.cpp
            glyph_cache.cpp string_textures.cpp
    USES frame
    LIBRARIES SDL2::SDL2 SDL2_image::SDL2_image pugixml::pugixml nlohmann_json::nlohmann_json PkgConfig::stb
              PkgConfig::libturbojpeg PkgConfig::spng hwy::hwy)
add_subdirectory(bulletml)
add_subdirectory(tiled)
