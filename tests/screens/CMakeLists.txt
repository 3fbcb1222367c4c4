candybar_tests(screens test_phone)

# The pictures hold for one version of the fonts, and are skipped under another.
add_test(NAME screens_golden COMMAND screens_tests "[golden]")
set_tests_properties(screens_golden PROPERTIES SKIP_RETURN_CODE 77)
