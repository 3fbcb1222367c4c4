// JSR 184's Loader. It reads an M3G file, or an image file as one Image2D.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "m3g/object3d.h"

namespace candybar {
class Resources;
struct Machine;
}  // namespace candybar

namespace candybar::m3g {

// These give the root objects in the order of the file, of which there is at least one. Whatever is
// wrong with the file, or with one that it refers to, is an IOException.

// A name starts at the suite's root, with or without a slash.
std::vector<Ref<Object3D>> load(Machine& machine, const Resources& resources,
                                std::string_view name);

// The file starts at `offset`, and may end before the data do.
std::vector<Ref<Object3D>> load(Machine& machine, const Resources& resources,
                                std::span<const std::int8_t> data, int offset);

}  // namespace candybar::m3g
