candybar_module(phone PUBLIC candybar::lcdui candybar::rms)
