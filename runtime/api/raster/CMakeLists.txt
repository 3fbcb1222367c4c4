candybar_module(raster PUBLIC candybar::graphics glm::glm PRIVATE PkgConfig::candybar_pixels)
