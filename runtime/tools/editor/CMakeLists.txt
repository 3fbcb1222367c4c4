candybar_module(editor PUBLIC candybar::gui candybar::map_edit)
candybar_optimise_lightly(editor)
