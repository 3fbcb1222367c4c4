pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

candybar_tests(m3g candybar::launch PkgConfig::STB ZLIB::ZLIB)
