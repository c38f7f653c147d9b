add_executable(dunlin main.cpp pack.cpp)
target_link_libraries(dunlin PRIVATE dunlin::dunlin)
install(TARGETS dunlin)
