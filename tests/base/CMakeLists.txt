candybar_tests(base)
