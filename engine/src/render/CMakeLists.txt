dunlin_module(render
    SOURCES batch_trace.cpp canvas.cpp canvas_frame.cpp canvas_mesh.cpp canvas_scopes.cpp canvas_shapes.cpp
            canvas_text.cpp figure.cpp list_builder.cpp render_target.cpp sprite_queue.cpp string_picture.cpp
            tessellator.cpp text_layout.cpp viewport.cpp
            backend/cpu_backend.cpp backend/gl_backend.cpp backend/open_backend.cpp backend/sdl_backend.cpp
            backend/sdl_window.cpp
            raster/kernels.cpp raster/rasteriser.cpp raster/stamps.cpp
    USES asset
    LIBRARIES SDL2::SDL2 hwy::hwy PkgConfig::stb)
# Without this GCC will not turn the loop's choices into vector selects. It changes no result.
set_source_files_properties(sprite_queue.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-trapping-math>)
