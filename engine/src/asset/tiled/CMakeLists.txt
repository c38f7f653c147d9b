target_sources(dunlin_asset PRIVATE
    cell_data.cpp cells.cpp geometry.cpp map_reader.cpp node.cpp object_reader.cpp properties.cpp property_reader.cpp
    shapes.cpp tileset_reader.cpp)
target_link_libraries(dunlin_asset PRIVATE ZLIB::ZLIB PkgConfig::zstd)
