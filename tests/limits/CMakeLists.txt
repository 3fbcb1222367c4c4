candybar_tests(limits candybar::graphics)
add_dependencies(limits_tests candybar)
