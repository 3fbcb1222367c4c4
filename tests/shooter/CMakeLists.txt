find_package(Python3 REQUIRED COMPONENTS Interpreter)

foreach(group IN ITEMS Winning Screens Endurance)
  string(TOLOWER ${group} name)
  add_test(NAME shooter_${name}
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/shooter_test.py ${group})
  set_tests_properties(shooter_${name} PROPERTIES ENVIRONMENT CANDYBAR=$<TARGET_FILE:candybar>)
endforeach()
