candybar_tests(raster candybar::raster)
