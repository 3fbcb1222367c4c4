candybar_module(graphics
  PUBLIC candybar::base
  PRIVATE Freetype::Freetype PkgConfig::candybar_pixels)
candybar_embed(candybar_graphics handsetLetters type/letters.txt)
candybar_embed(candybar_graphics handsetSizes type/sizes.txt)

# Highway includes this file again for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A wide load of coordinates that were just stored one by one waits for every pixel before them.
target_compile_options(candybar_graphics PRIVATE -fno-tree-slp-vectorize)
