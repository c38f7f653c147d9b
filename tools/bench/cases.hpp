#pragma once

#include "table.hpp"

namespace dunlin::bench {

void add_sprite_cases(const Table& table);
void add_backdrop_cases(const Table& table);
void add_text_cases(const Table& table);
void add_shape_cases(const Table& table);
void add_bullet_cases(const Table& table);
void add_frame_cases(const Table& table);
void add_input_cases(const Table& table);
void add_loading_cases(const Table& table);
void add_packing_cases(const Table& table);
void add_map_cases(const Table& table);
void add_particle_cases(const Table& table);
void add_path_cases(const Table& table);
void add_world_cases(const Table& table);
void add_pattern_cases(const Table& table);
void add_sound_cases(const Table& table);
void add_demo_cases(const Table& table);
void add_start_up_case(const Table& table);

/// What the start-up case runs in a new process: opens a window and shows one frame, by an App or by SDL alone.
void show_first_frame(bool bare_sdl);

}  // namespace dunlin::bench
