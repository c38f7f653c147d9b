dunlin_tests(asset SOURCES assets_test.cpp atlas_test.cpp font_test.cpp
             LIBRARIES dunlin_render PkgConfig::libturbojpeg SDL2::SDL2 ZLIB::ZLIB)
