candybar_tests(system candybar::system)
