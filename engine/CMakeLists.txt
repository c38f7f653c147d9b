# Lowest first. A module may include only those before it.
set(floors core frame input asset audio nav render world ui debug app)

# dunlin_module(<name> SOURCES ... [USES <lower module>...] [LIBRARIES <third-party target>...])
function(dunlin_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;LIBRARIES")
    list(TRANSFORM arg_USES PREPEND dunlin_)
    add_library(dunlin_${name} STATIC ${arg_SOURCES})
    set_target_properties(dunlin_${name} PROPERTIES EXPORT_NAME ${name})
    set_property(GLOBAL APPEND PROPERTY DUNLIN_MODULES dunlin_${name})
    _dunlin_prefer_static(arg_LIBRARIES)
    target_include_directories(dunlin_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>"
                               PRIVATE "${PROJECT_SOURCE_DIR}/engine/src")
    target_link_libraries(dunlin_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LIBRARIES})
    add_dependencies(dunlin_${name} dunlin_floors)
endfunction()

file(GLOB_RECURSE engine_files CONFIGURE_DEPENDS "*.cpp" "*.hpp")
list(JOIN floors "," floor_list)
add_custom_command(OUTPUT floors.checked
    COMMAND "${CMAKE_COMMAND}" "-DENGINE=${CMAKE_CURRENT_SOURCE_DIR}" "-DFLOORS=${floor_list}"
            -P "${PROJECT_SOURCE_DIR}/cmake/CheckFloors.cmake"
    COMMAND "${CMAKE_COMMAND}" -E touch floors.checked
    DEPENDS ${engine_files}
    COMMENT "Checking that modules include only lower floors"
    VERBATIM)
add_custom_target(dunlin_floors DEPENDS floors.checked)

foreach(module IN LISTS floors)
    add_subdirectory(src/${module})
endforeach()

set_target_properties(dunlin_app PROPERTIES EXPORT_NAME dunlin)
# Without it MSVC reads "世界" in the machine's code page.
target_compile_options(dunlin_core PUBLIC $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)

# Only some systems offer stb as a library. Each part is its own object, so a game may bring its own copy.
if(NOT DUNLIN_stb_LIBRARY)
    foreach(part image rect_pack truetype)
        string(TOUPPER ${part} PART)
        file(CONFIGURE OUTPUT stb_${part}.cpp CONTENT "#define STB_@PART@_IMPLEMENTATION\n#include <stb_@part@.h>\n")
        target_sources(dunlin_asset PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/stb_${part}.cpp")
    endforeach()
endif()
