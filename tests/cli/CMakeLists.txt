find_package(nlohmann_json REQUIRED)

candybar_tests(cli nlohmann_json::nlohmann_json)
add_dependencies(cli_tests candybar)
