candybar_tests(m3g candybar::launch)
