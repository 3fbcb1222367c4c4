candybar_module(phone PUBLIC candybar::lcdui candybar::suite)
