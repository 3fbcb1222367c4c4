# The tests encode their own sounds.
pkg_check_modules(SOUND_ENCODERS REQUIRED IMPORTED_TARGET opencore-amrnb sndfile)

candybar_tests(media test_phone PkgConfig::SOUND_ENCODERS)

add_executable(sound_bench bench/sound_bench.cpp sounds.cpp)
candybar_configure(sound_bench)
target_link_libraries(sound_bench PRIVATE test_support candybar::media PkgConfig::SOUND_ENCODERS)
