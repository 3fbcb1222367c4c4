candybar_tests(phone test_phone)
