pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

candybar_module(suite PUBLIC candybar::base PRIVATE PkgConfig::libzip PkgConfig::xxhash)
