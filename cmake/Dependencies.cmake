# The engine's libraries. The installed package runs this file too, since a game links them through static libraries.
find_package(Threads REQUIRED)
find_package(SDL2 2.26 REQUIRED)
find_package(SDL2_image REQUIRED) # Debian's package reports no usable version
find_package(spdlog REQUIRED)
find_package(hwy REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig QUIET) # for the benchmark's peers

# Version 4 renamed its target.
if(NOT TARGET utf8cpp)
    add_library(utf8cpp INTERFACE IMPORTED)
    target_link_libraries(utf8cpp INTERFACE utf8cpp::utf8cpp)
endif()

# Libraries with no CMake package are found by their files, because Windows has no pkg-config. The target has the name
# that pkg_check_modules would give, so one that the game has made already is shared.
function(_dunlin_find_files name header)
    cmake_parse_arguments(PARSE_ARGV 2 arg "OPTIONAL" "" "LIBRARIES")
    set(required REQUIRED)
    if(arg_OPTIONAL)
        set(required "")
    endif()
    find_path(DUNLIN_${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name} REQUIRED)
    set(files "")
    foreach(library IN LISTS arg_LIBRARIES)
        find_library(DUNLIN_${library}_LIBRARY NAMES ${library} ${library}_static ${required})
        if(DUNLIN_${library}_LIBRARY)
            list(APPEND files "${DUNLIN_${library}_LIBRARY}")
        endif()
    endforeach()
    if(NOT TARGET PkgConfig::${name})
        add_library(PkgConfig::${name} INTERFACE IMPORTED)
        target_include_directories(PkgConfig::${name} INTERFACE "${DUNLIN_${name}_INCLUDE_DIR}")
        target_link_libraries(PkgConfig::${name} INTERFACE ${files})
    endif()
endfunction()

_dunlin_find_files(libturbojpeg turbojpeg.h LIBRARIES turbojpeg)
_dunlin_find_files(spng spng.h LIBRARIES spng)
_dunlin_find_files(stb stb_truetype.h LIBRARIES stb OPTIONAL)
_dunlin_find_files(vorbisenc vorbis/vorbisenc.h LIBRARIES vorbisenc vorbis ogg)
_dunlin_find_files(vorbisfile vorbis/vorbisfile.h LIBRARIES vorbisfile vorbis ogg)
_dunlin_find_files(xxhash xxhash.h LIBRARIES xxhash)
_dunlin_find_files(zstd zstd.h LIBRARIES zstd)

# Of SDL2_image the engine uses only SVG. Debian's shared build would make every shipped game carry TIFF and WebP too.
function(_dunlin_prefer_static list)
    set(library SDL2_image::SDL2_image)
    if(TARGET ${library}-static AND (LINUX OR NOT TARGET ${library}))
        list(TRANSFORM ${list} APPEND -static REGEX "^${library}$")
        set(${list} ${${list}} PARENT_SCOPE)
    endif()
endfunction()
