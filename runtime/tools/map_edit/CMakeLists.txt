find_package(nlohmann_json REQUIRED)

candybar_module(map_edit
  PUBLIC candybar::map
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> pugixml::pugixml PkgConfig::candybar_xxhash)
candybar_optimise_lightly(map_edit)
