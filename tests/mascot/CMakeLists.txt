candybar_tests(mascot candybar::mascot)
