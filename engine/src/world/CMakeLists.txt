dunlin_module(world
    SOURCES bullet_kernels.cpp bullets.cpp pan_zoom.cpp
    USES input render
    LIBRARIES hwy::hwy)
add_subdirectory(patterns)
add_subdirectory(tiles)
