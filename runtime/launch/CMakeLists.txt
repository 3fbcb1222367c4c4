pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

candybar_module(launch PUBLIC candybar::phone PRIVATE candybar::jvm candybar::lua PkgConfig::xxhash)
