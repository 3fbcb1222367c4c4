candybar_module(phone PUBLIC candybar::game candybar::lcdui candybar::makers candybar::map candybar::rms)
