return { "fighters", "bombers", "guns", "effects", "clouds", "interface", "tileset", "sounds" }
