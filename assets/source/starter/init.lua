return { "pictures" }
