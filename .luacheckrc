std = "lua54"
max_line_length = 120
exclude_files = { "build*" }

-- A method need not use self, and an argument that starts with an underscore is unused on purpose.
self = false
ignore = { "212/_.*" }

-- A MIDlet runs in a sandbox.
files["midlets"] = { not_globals = { "io", "debug" } }
