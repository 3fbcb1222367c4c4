candybar_module(mascot PUBLIC candybar::raster candybar::system)
