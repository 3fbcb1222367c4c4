candybar_tests(lua test_phone)

add_test(NAME lua_conformance
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/conformance.sh $<TARGET_FILE:candybar> ${CANDYBAR_SHARED_DIR})
set_tests_properties(lua_conformance PROPERTIES SKIP_RETURN_CODE 77)
