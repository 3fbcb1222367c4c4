candybar_module(jvm PUBLIC candybar::phone)
