pkg_check_modules(WINDOW_LIBRARIES REQUIRED IMPORTED_TARGET imgui sdl2)
find_package(GIF REQUIRED)

candybar_module(window
  PUBLIC candybar::launch PkgConfig::WINDOW_LIBRARIES
  PRIVATE Freetype::Freetype GIF::GIF)
