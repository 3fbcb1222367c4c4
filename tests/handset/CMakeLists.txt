find_package(Python3 3.10 REQUIRED)

add_test(NAME handset COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/run.py
  $<TARGET_FILE:candybar> ${PROJECT_BINARY_DIR}/candybar-api.jar)
