find_package(Python3 3.10 REQUIRED)

candybar_tests(authoring test_phone)
add_dependencies(authoring_tests candybar)

add_test(NAME authoring_bindings
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_bindings.py $<TARGET_FILE:candybar>)
add_test(NAME authoring_reference
  COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/scripts/reference --check)
