-- What the stage can show over the level.

local midp = require "midp"
local draw = require "ui.draw"
local images = require("assets").images

local Graphics = midp.Graphics
local TOP_LEFT = Graphics.TOP | Graphics.LEFT
local TITLE_TICKS = 120
local ROOMY_HEIGHT = 200 -- In a lower view, a panel would hide the fox as she jumps.
local CURTAIN_TICKS = 16
local LEVELS_IN_VIEW = 4

---@alias platformer.SoftKey { label: string, action: fun(stage: platformer.Stage) }

---@class platformer.Scene
---@field [1] platformer.SoftKey? The left soft key, and FIRE.
---@field [2] platformer.SoftKey The right.
---@field update? fun(stage: platformer.Stage) A scene without one is drawn once, and then needs no thread.
---@field draw fun(g: midp.Graphics, view: platformer.View, game: platformer.Game, selected: integer)
---@field rows? fun(game: platformer.Game): integer How many rows up and down choose among.
---@field moved? fun(stage: platformer.Stage) Another row has been selected.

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
  stage:showTitle()
end

---@param stage platformer.Stage
local function continue(stage)
  stage.game:continue()
  stage:show(scenes.play)
end

---@param stage platformer.Stage
local function chooseLevel(stage)
  stage:show(scenes.levels)
end

---@param game platformer.Game
---@return { [1]: string, [2]: string, action: fun(stage: platformer.Stage) }[]
local function menuItems(game)
  local items = { { "New game", "", action = start }, { "Levels", "", action = chooseLevel } }
  local number = game:levelToContinue()
  if number then
    table.insert(items, 1, { "Continue", "Level " .. number, action = continue })
  end
  return items
end

---@param g midp.Graphics
---@param view platformer.View
---@return integer top Where a panel goes below it.
local function logo(g, view)
  local image = view.width >= 220 and images.logo or images["logo-small"]
  local gap = math.max(2, (view.height - image:getHeight() - 170) // 5)
  g:drawImage(image, view.width // 2, gap, Graphics.TOP | Graphics.HCENTER)
  return image:getHeight() + gap * 3 // 2
end

---@param game platformer.Game
---@return any[][]
local function levelResults(game)
  local rows = {
    { "Coins", game.level.found .. "/" .. game.level.coins },
    { "Time", draw.stopwatch(game.levelTicks) },
    game.isBestTime and { "Best time!" } or { "Best", draw.stopwatch(game.progress.bestTicks[game.level.path]) },
  }
  rows[4] = game.progress.unsaved and { "Cannot be saved" } or nil
  return rows
end

---@param g midp.Graphics
---@param view platformer.View
---@param game platformer.Game
local function statusBar(g, view, game)
  g:drawImage(images.heart, 3, 3, TOP_LEFT)
  draw.text(g, game.lives, 18, 4, draw.LEFT)
  g:drawRegion(images.coin, 0, 0, 16, 16, midp.Sprite.TRANS_NONE, 33, 0, TOP_LEFT)
  draw.text(g, game.coins, 49, 4, draw.LEFT)
  draw.text(g, draw.clock(game.levelTicks), view.width - 4, 4, draw.RIGHT)
end

---Shuts from above and below, to hide a cut.
---@param g midp.Graphics
---@param view platformer.View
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
---@return fun(g: midp.Graphics, view: platformer.View, game: platformer.Game)
local function results(heading, message, prompt)
  return function(g, view, game)
    draw.panel(g, view, (view.height - 88) // 4, heading,
      { { message }, { "Coins", game.coins }, { "Stomped", game.stomps }, { "Time", draw.clock(game.ticks) },
        { prompt } })
  end
end

---@type platformer.SoftKey
local EXIT = { label = "Exit", action = function(stage) stage.app:exit() end }

---@param stage platformer.Stage
local function idle(stage)
  stage.game:idle()
end

---The title until a level has been cleared.
scenes.welcome = {
  { label = "Start", action = start },
  EXIT,
  update = idle,
  draw = function(g, view)
    draw.panel(g, view, logo(g, view), nil, { { "Run", "Arrows" }, { "Jump", "Fire" }, { "Fire to start" } })
  end,
}

scenes.menu = {
  { label = "Select", action = function(stage) menuItems(stage.game)[stage.selected].action(stage) end },
  EXIT,
  update = idle,
  rows = function(game) return #menuItems(game) end,
  draw = function(g, view, game, selected)
    draw.panel(g, view, logo(g, view), nil, menuItems(game), selected)
  end,
}

---The levels with their best times. The fox waits behind the panel, in the one that is selected.
scenes.levels = {
  { label = "Play", action = start },
  { label = "Back", action = quit },
  update = idle,
  rows = function(game)
    local count = 1
    while count < #game:levelPaths() and game:isUnlocked(count + 1) do
      count = count + 1
    end
    return count
  end,
  moved = function(stage) stage.game:begin(stage.game:levelPaths()[stage.selected]) end,
  draw = function(g, view, game, selected)
    local paths, rows = game:levelPaths(), { { game.level.title } }
    local skipped = math.max(0, selected - LEVELS_IN_VIEW)
    for number = skipped + 1, math.min(skipped + LEVELS_IN_VIEW, #paths) do
      local best = game.progress.bestTicks[paths[number]]
      local time = best and draw.stopwatch(best) or game:isUnlocked(number) and "-:--.-" or "Locked"
      table.insert(rows, { "Level " .. number, time })
    end
    local heading = view.height >= ROOMY_HEIGHT and "levels" or nil
    draw.panel(g, view, math.max(2, (view.height - 120) // 5), heading, rows, selected - skipped + 1)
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
      draw.panel(g, view, view.height // 8, "cleared", levelResults(game))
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
