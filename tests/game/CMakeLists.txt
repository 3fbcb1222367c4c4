candybar_tests(game candybar::game)
