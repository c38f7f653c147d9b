# Given as CMAKE_PROJECT_Dunlin_INCLUDE, it precompiles the standard library once for all of Dunlin's targets.
include("${PROJECT_SOURCE_DIR}/.ci/Unity.cmake")
set(header "${PROJECT_BINARY_DIR}/standard.hpp")
configure_file("${CMAKE_CURRENT_LIST_DIR}/standard.hpp" "${header}" COPYONLY)
separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
execute_process(COMMAND "${CMAKE_CXX_COMPILER}" ${flags} -std=c++20 -ffp-contract=off "${header}" -o "${header}.gch"
                COMMAND_ERROR_IS_FATAL ANY)
add_compile_options("SHELL:-include \"${header}\"")
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
