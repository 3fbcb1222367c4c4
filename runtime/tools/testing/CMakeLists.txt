find_package(nlohmann_json REQUIRED)

candybar_module(testing
  PUBLIC candybar::player
  PRIVATE candybar::lua $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> pugixml::pugixml)
foreach(module assertions matchers phone runner spies values)
  candybar_embed(candybar_testing test_${module} scripts/${module}.lua)
endforeach()
candybar_optimise_lightly(testing)
