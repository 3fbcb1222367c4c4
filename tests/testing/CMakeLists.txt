find_package(pugixml REQUIRED)

candybar_tests(testing pugixml::pugixml)
add_dependencies(testing_tests candybar)

add_test(NAME testing_example COMMAND candybar test ${PROJECT_SOURCE_DIR}/docs/examples)
