return { "fox", "creatures", "props", "tileset", "backdrops", "interface", "sounds" }
