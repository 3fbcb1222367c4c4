candybar_module(launch
  PUBLIC candybar::phone
  PRIVATE candybar::jvm candybar::lua PkgConfig::candybar_xxhash)
