candybar_module(sdl PUBLIC candybar::gui)
candybar_optimise_lightly(sdl)
