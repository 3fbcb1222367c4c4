candybar_module(suite PUBLIC candybar::base)
