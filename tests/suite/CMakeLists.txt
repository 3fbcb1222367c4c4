pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

candybar_tests(suite candybar::suite PkgConfig::libzip)
