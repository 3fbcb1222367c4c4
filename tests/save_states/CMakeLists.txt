candybar_tests(save_states candybar::player PkgConfig::candybar_xxhash)
add_dependencies(save_states_tests candybar)
