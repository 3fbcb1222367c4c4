candybar_module(raster PUBLIC candybar::graphics glm::glm PRIVATE PkgConfig::candybar_pixels)

# Highway includes this file again for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
