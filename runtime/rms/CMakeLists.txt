candybar_module(rms PUBLIC candybar::suite candybar::system)
