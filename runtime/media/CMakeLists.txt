candybar_module(media PUBLIC candybar::system)
