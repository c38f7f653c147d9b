cmake_minimum_required(VERSION 3.25)

file(STRINGS engine/include/dunlin/core/version.hpp version_line REGEX "version = ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(Dunlin VERSION ${version} DESCRIPTION "A 2D sprite engine on SDL2" LANGUAGES CXX)

option(DUNLIN_DEMO "Build the demo game" ${PROJECT_IS_TOP_LEVEL})
option(DUNLIN_TESTS "Build the tests and examples" OFF)
option(DUNLIN_BENCH "Build dunlin-bench" ${PROJECT_IS_TOP_LEVEL})
option(DUNLIN_STRICT "Compile with strict warnings, as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(DUNLIN_STRICT)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Werror)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Fonts.cmake)
add_subdirectory(engine)
add_subdirectory(tools/cli)
if(DUNLIN_BENCH)
    add_subdirectory(tools/bench)
endif()
if(DUNLIN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

install(DIRECTORY "${DUNLIN_DATA_DIR}" DESTINATION share)
install(FILES LICENSE DESTINATION share/doc/dunlin)
