find_package(pugixml REQUIRED)

candybar_tests(testing candybar::testing pugixml::pugixml)
add_dependencies(testing_tests candybar)

add_test(NAME testing_example COMMAND candybar test ${PROJECT_SOURCE_DIR}/docs/examples)
add_test(NAME testing_scripts COMMAND candybar test ${CMAKE_CURRENT_SOURCE_DIR}/scripts)
add_test(NAME testing_example_picture
  COMMAND ${CMAKE_COMMAND} -E compare_files examples/planet/golden/planet.png images/planet.png
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/docs)
