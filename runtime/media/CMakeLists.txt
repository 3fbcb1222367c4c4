pkg_check_modules(MEDIA_LIBRARIES REQUIRED IMPORTED_TARGET
  libmpg123 opencore-amrnb sndfile sonivox speexdsp)

candybar_module(media
  PUBLIC candybar::suite candybar::system
  PRIVATE PkgConfig::MEDIA_LIBRARIES)
