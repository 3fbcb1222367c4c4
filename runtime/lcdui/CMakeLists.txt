candybar_module(lcdui PUBLIC candybar::game candybar::media)

# Its many small files share their headers, so together they compile several times faster.
set_target_properties(candybar_lcdui PROPERTIES UNITY_BUILD ON)
