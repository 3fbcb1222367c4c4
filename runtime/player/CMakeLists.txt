candybar_module(player
  PUBLIC candybar::launch
  PRIVATE GIF::GIF PkgConfig::candybar_xxhash PkgConfig::candybar_zstd)
