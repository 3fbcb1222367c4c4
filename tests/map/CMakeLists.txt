find_package(ZLIB REQUIRED)

candybar_tests(map candybar::map ZLIB::ZLIB)
add_dependencies(map_tests candybar)

# Maps saved by Tiled, each with the picture that Tiled draws.
add_test(NAME map_cases COMMAND map_tests "[tiled-cases]")
set_tests_properties(map_cases PROPERTIES
  ENVIRONMENT MAP_CASES=${CANDYBAR_SHARED_DIR}/maps
  SKIP_RETURN_CODE 77)
