add_executable(drawing_bench drawing_bench.cpp scenes.cpp)
candybar_configure(drawing_bench)
target_link_libraries(drawing_bench PRIVATE candybar::game)

add_test(NAME bench_frames COMMAND drawing_bench ${CMAKE_CURRENT_SOURCE_DIR} --check)

add_executable(calls_bench calls/calls.cpp)
candybar_configure(calls_bench)
target_link_libraries(calls_bench PRIVATE candybar::game)

add_executable(states_bench states_bench.cpp)
candybar_configure(states_bench)
target_link_libraries(states_bench PRIVATE candybar::player)

# It is built only on request.
add_executable(raster_bench EXCLUDE_FROM_ALL raster_bench.cpp)
candybar_configure(raster_bench)
target_link_libraries(raster_bench PRIVATE candybar::raster)

# All that scripts/bench runs.
add_custom_target(benchmarks)
add_dependencies(benchmarks candybar calls_bench drawing_bench sound_bench states_bench)

# The same blits done by SDL2 and pixman. It is built only on request.
pkg_check_modules(BASELINE_LIBRARIES QUIET IMPORTED_TARGET SDL2_image pixman-1)
if(BASELINE_LIBRARIES_FOUND AND EXISTS ${CANDYBAR_SHARED_DIR}/bench/baseline.cpp)
  add_executable(drawing_baseline EXCLUDE_FROM_ALL ${CANDYBAR_SHARED_DIR}/bench/baseline.cpp)
  target_compile_features(drawing_baseline PRIVATE cxx_std_20)
  target_link_libraries(drawing_baseline PRIVATE PkgConfig::BASELINE_LIBRARIES)
  add_dependencies(benchmarks drawing_baseline)
endif()
