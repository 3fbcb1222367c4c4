pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

candybar_tests(graphics candybar::graphics PkgConfig::STB)
