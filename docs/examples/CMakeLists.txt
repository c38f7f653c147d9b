add_executable(example-hello hello.cpp)
target_link_libraries(example-hello PRIVATE dunlin::dunlin)
configure_file("${PROJECT_SOURCE_DIR}/assets/sprites/dunlin@2x.svg" "${PROJECT_BINARY_DIR}/bin/assets/bird.svg" COPYONLY)
add_test(NAME Example.hello COMMAND example-hello --headless --frames 3)
