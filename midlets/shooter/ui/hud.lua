-- What is drawn over the world during play.

local decor = require "ui.decor"
local images = require "images"
local text = require "ui.text"

local BAR_HEIGHT = 13
local SYMBOL_SIZE = 9
local LIFE, BOMB = 0, 1 -- Columns of the symbols' sheet.
local TITLE_FRAMES, WARNING_FRAMES = 90, 60
local SLAT = 12 -- The height of a slat in the blind between levels, and the frames that it takes to shut.

local hud = {}

---@param g midp.Graphics
---@param symbol integer
---@param count integer
---@param x integer
local function counter(g, symbol, count, x)
  decor.cell(g, images.get("symbols"), symbol, 0, SYMBOL_SIZE, SYMBOL_SIZE, x, 2)
  text.number(g, count, 1, x + SYMBOL_SIZE + 7, 2)
end

---@param g midp.Graphics
---@param view shooter.View
---@param boss shooter.Enemy
local function bossBar(g, view, boss)
  local left, width = view.width // 6, view.width * 2 // 3
  g:setColor(decor.INK)
  g:fillRect(left - 1, BAR_HEIGHT + 2, width + 2, 5)
  g:setColor(decor.RED)
  g:fillRect(left, BAR_HEIGHT + 3, math.ceil(width * boss.health / boss.kind.health), 3)
end

---@param g midp.Graphics
---@param view shooter.View
---@param game shooter.Game
function hud.statusBar(g, view, game)
  decor.shade(g, 0, 0, view.width, BAR_HEIGHT)
  counter(g, LIFE, game.lives, 3)
  counter(g, BOMB, game.bombs, 27)
  text.number(g, game.score, 6, view.width - 4, 2, text.GOLD)
  if game.world.boss then
    bossBar(g, view, game.world.boss)
  end
end

---@param g midp.Graphics
---@param view shooter.View
---@param game shooter.Game
function hud.announcement(g, view, game)
  local boss, middle, y = game.world.boss, view.width // 2, view.height // 3
  if game.phase == "cleared" then
    decor.shade(g, 0, y - 5, view.width, 39)
    decor.heading(g, view, decor.CLEAR, y)
    text.left(g, "Bonus", middle - 36, y + 21)
    text.number(g, game:bonus(), 1, middle + 36, y + 21, text.GOLD)
  elseif game.phase == "flying" and game.phaseAge < TITLE_FRAMES then
    decor.shade(g, 0, y - 5, view.width, 31)
    text.left(g, "Level", middle - 21, y)
    text.number(g, game.levelNumber, 1, middle + 21, y)
    text.centred(g, game.world.level.title, middle, y + 12, text.GOLD)
  elseif boss and boss.age < WARNING_FRAMES and boss.age % 15 < 10 then
    decor.heading(g, view, decor.WARNING, y)
  end
end

---The shock wave of a bomb, and the blind that hides a change of level.
---@param g midp.Graphics
---@param view shooter.View
---@param game shooter.Game
function hud.effects(g, view, game)
  local blast = game.blast
  if blast.radius > 0 then
    for ring = 0, 7 do
      local radius = blast.radius - ring * ring // 3
      g:setColor(ring < 4 and 0xFFFFFF or decor.GOLD)
      g:drawArc(blast.x - radius, blast.y - radius, radius * 2, radius * 2, 0, 360)
    end
  end
  g:setColor(decor.INK)
  for y = 0, view.height, SLAT do
    g:fillRect(0, y, view.width, math.max(0, SLAT - game:framesFromCut()))
  end
end

return hud
