dunlin_module(world
    SOURCES actor_sieve.cpp bullet_kernels.cpp bullets.cpp collision.cpp follow_camera.cpp layer_grid.cpp layer_solids.cpp
        map_sections.cpp pan_zoom.cpp particle_kernel.cpp particles.cpp rings.cpp
        section_pixels.cpp section_slots.cpp solids.cpp spatial_index.cpp
        surface_sweep.cpp surfaces.cpp y_sort.cpp
    USES input nav render
    LIBRARIES hwy::hwy)
add_subdirectory(patterns)
add_subdirectory(tiles)
