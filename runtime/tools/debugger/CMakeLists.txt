find_package(nlohmann_json REQUIRED)

candybar_module(debugger
  PUBLIC candybar::player
  PRIVATE candybar::java candybar::lua $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
candybar_optimise_lightly(debugger)
