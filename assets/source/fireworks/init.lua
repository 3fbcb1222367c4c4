return { "pictures", "sounds" }
