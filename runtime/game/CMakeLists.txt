candybar_module(game PUBLIC candybar::graphics)
