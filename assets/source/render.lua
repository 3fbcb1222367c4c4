-- Usage: lua5.4 render.lua GAME FOLDER
-- GAME/init.lua returns pictures by name, and each is written to FOLDER/NAME.pam.

local game, folder = ...
for name, picture in pairs((require(game))) do
  picture:save(("%s/%s.pam"):format(folder, name))
end
