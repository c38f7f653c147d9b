#pragma once

// All that a game usually needs.
#include "dunlin/app/app.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/log.hpp"
#include "dunlin/core/text.hpp"
#include "dunlin/core/version.hpp"
#include "dunlin/world/bullets.hpp"
#include "dunlin/world/collision.hpp"
#include "dunlin/world/follow_camera.hpp"
#include "dunlin/world/map_sections.hpp"
#include "dunlin/world/pan_zoom.hpp"
#include "dunlin/world/rings.hpp"
#include "dunlin/world/spatial_index.hpp"
#include "dunlin/world/y_sort.hpp"
