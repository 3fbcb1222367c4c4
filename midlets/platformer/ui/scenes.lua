-- What the stage can show over the level.

local midp = require "midp"
local draw = require "ui.draw"
local images = require("assets").images

local Graphics = midp.Graphics
local TOP_LEFT = Graphics.TOP | Graphics.LEFT
local TITLE_TICKS = 120
local ROOMY_HEIGHT = 200 -- In a lower view, a panel would hide the fox as she jumps.
local CURTAIN_TICKS = 16

---@alias platformer.SoftKey { label: string, action: fun(stage: platformer.Stage) }

---@class platformer.Scene
---@field [1] platformer.SoftKey? The left soft key, and FIRE.
---@field [2] platformer.SoftKey The right.
---@field update? fun(stage: platformer.Stage) A scene without one is drawn once, and then needs no thread.
---@field draw fun(g: midp.Graphics, view: platformer.Camera, game: platformer.Game)

---@type table<string, platformer.Scene>
local scenes = {}

---@param stage platformer.Stage
local function start(stage)
  stage.game:start()
  stage:show(scenes.play)
end

---@param stage platformer.Stage
local function retry(stage)
  stage.game:retry()
  stage:show(scenes.play)
end

---@param stage platformer.Stage
local function quit(stage)
  stage.game:reset()
  stage:show(scenes.title)
end

---@param g midp.Graphics
---@param view platformer.Camera
---@param game platformer.Game
local function statusBar(g, view, game)
  g:drawImage(images.heart, 3, 3, TOP_LEFT)
  draw.text(g, game.lives, 18, 4, draw.LEFT)
  g:drawRegion(images.coin, 0, 0, 16, 16, midp.Sprite.TRANS_NONE, 33, 0, TOP_LEFT)
  draw.text(g, game.coins, 49, 4, draw.LEFT)
  draw.text(g, game:clock(), view.width - 4, 4, draw.RIGHT)
end

---Shuts from above and below, to hide a cut.
---@param g midp.Graphics
---@param view platformer.Camera
---@param ticksFromCut integer
local function curtain(g, view, ticksFromCut)
  local height = math.ceil(view.height / 2 * math.max(0, 1 - ticksFromCut / CURTAIN_TICKS))
  g:setColor(draw.INK)
  g:fillRect(0, 0, view.width, height)
  g:fillRect(0, view.height - height, view.width, height)
end

---@param heading string
---@param message string
---@param prompt string
---@return fun(g: midp.Graphics, view: platformer.Camera, game: platformer.Game)
local function results(heading, message, prompt)
  return function(g, view, game)
    draw.panel(g, view, (view.height - 88) // 4, heading,
      { { message }, { "Coins", game.coins }, { "Stomped", game.stomps }, { "Time", game:clock() }, { prompt } })
  end
end

scenes.title = {
  { label = "Start", action = start },
  { label = "Exit", action = function(stage) stage.app:exit() end },
  update = function(stage) stage.game:idle() end,
  draw = function(g, view)
    local logo = view.width >= 220 and images.logo or images["logo-small"]
    local gap = math.max(2, (view.height - logo:getHeight() - 120) // 5)
    g:drawImage(logo, view.width // 2, gap, Graphics.TOP | Graphics.HCENTER)
    draw.panel(g, view, logo:getHeight() + gap * 3 // 2, nil,
      { { "Run", "Arrows" }, { "Jump", "Fire" }, { "Fire to start" } })
  end,
}

scenes.play = {
  [2] = { label = "Pause", action = function(stage) stage:show(scenes.paused) end },
  update = function(stage)
    stage.game:update(stage:getKeyStates())
    if stage.game.outcome then
      stage:show(scenes[stage.game.outcome])
    end
  end,
  draw = function(g, view, game)
    curtain(g, view, game:ticksFromCut())
    statusBar(g, view, game)
    if game.phase == "cleared" then
      draw.panel(g, view, view.height // 8, "cleared", { { "Coins", game.level.found .. "/" .. game.level.coins } })
    elseif game.level.age < TITLE_TICKS and view.height >= ROOMY_HEIGHT then
      draw.panel(g, view, view.height // 8, nil, { { game.level.title } })
    elseif game.level.age < TITLE_TICKS then
      draw.text(g, game.level.title, view.width // 2, 18, draw.CENTRE, draw.GOLD)
    end
  end,
}

scenes.paused = {
  { label = "Resume", action = function(stage) stage:show(scenes.play) end },
  { label = "Quit", action = quit },
  draw = function(g, view, game)
    statusBar(g, view, game)
    draw.panel(g, view, (view.height - 66) // 4, "paused",
      { { "Jump high", "Hold" }, { "Enter pipe", "Down" }, { "Fire to resume" } })
  end,
}

scenes.lost = {
  { label = "Retry", action = retry },
  { label = "Quit", action = quit },
  draw = results("lost", "Out of lives", "Fire to retry"),
}

scenes.won = {
  { label = "Again", action = start },
  { label = "Quit", action = quit },
  draw = results("won", "In time for tea", "Fire to go again"),
}

return scenes
