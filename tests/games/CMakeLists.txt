foreach(game IN ITEMS shooter platformer fireworks)
  set(suite ${PROJECT_SOURCE_DIR}/midlets/${game})
  add_test(NAME ${game} COMMAND candybar test ${PROJECT_SOURCE_DIR}/tests/${game})
  # A full check takes too long for every build, so this tries the shorter orders from fewer moments.
  add_test(NAME ${game}_check COMMAND candybar check ${suite} --strict --moments 3 --depth 2)
  add_test(NAME ${game}_endurance
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/endurance.sh $<TARGET_FILE:candybar> ${suite})
endforeach()

add_test(NAME edited_levels
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/edited_levels.sh $<TARGET_FILE:candybar> ${PROJECT_SOURCE_DIR})
add_test(NAME shooter_stores
  COMMAND ${PROJECT_SOURCE_DIR}/tests/shooter/stores.sh $<TARGET_FILE:candybar> ${PROJECT_SOURCE_DIR}/midlets/shooter)
