-- Every picture of the shooter, by file name.

local pictures = {}
for _, part in ipairs { "fighters", "bombers", "guns", "effects", "clouds", "interface", "tileset" } do
  for name, picture in pairs((require("shooter." .. part))) do
    pictures[name] = picture
  end
end
return pictures
