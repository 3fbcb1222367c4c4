find_package(SQLite3 REQUIRED)

candybar_tests(rms test_phone SQLite::SQLite3)
