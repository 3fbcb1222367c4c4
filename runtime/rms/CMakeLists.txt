find_package(SQLite3 REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

candybar_module(rms
  PUBLIC candybar::suite candybar::system
  PRIVATE SQLite::SQLite3 PkgConfig::xxhash)
