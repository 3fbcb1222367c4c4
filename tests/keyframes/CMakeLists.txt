find_package(Python3 3.10 REQUIRED)

add_test(NAME keyframe_field_lists
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/field_lists_test.py)

candybar_tests(keyframes candybar::java candybar::launch)
