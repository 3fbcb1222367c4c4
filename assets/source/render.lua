-- Usage: lua5.4 render.lua GAME FOLDER
-- GAME/init.lua lists the game's modules. Each returns pictures, tunes or effects by name, which are
-- written to FOLDER as NAME.pam, NAME.mid or NAME.wav.

local game, folder = ...
for _, module in ipairs((require(game))) do
  for name, asset in pairs((require(game .. "." .. module))) do
    asset:save(folder .. "/" .. name)
  end
end
