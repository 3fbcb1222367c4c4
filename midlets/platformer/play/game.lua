local midp = require "midp"
local Effects = require "sprites.effects"
local Fox = require "sprites.fox"
local Level = require "play.level"
local Progress = require "play.progress"
local enemies = require "sprites.enemies"
local props = require "sprites.props"
local sound = require "sound"

local LIVES, COINS_FOR_A_LIFE = 5, 50
local WAKING_DISTANCE = 400 -- Anything further from the fox stands still.

---How many ticks, at 60 a second, each phase lasts. Playing lasts until something happens.
local DURATIONS = { fallen = 50, dying = 120, cleared = 170 }

---@class platformer.Options
---@field level string The first level's path.
---@field column? number Where the fox starts in it, if not where the map says.
---@field place? { x: number, y: number } Likewise: she starts on the floor that is nearest to it.
---@field keepsProgress boolean
---@field logEvents boolean

---The rules: lives and coins, and the way from the first level to an outcome.
---@class platformer.Game: midp.Object
---@field level platformer.Level
---@field fox platformer.Fox
---@field actors platformer.Actor[] All but the fox.
---@field effects platformer.Effects
---@field checkpoint { x: number, y: number }
---@field lives integer
---@field coins integer
---@field stomps integer
---@field phase "playing"|"fallen"|"dying"|"cleared"
---@field outcome? "won"|"lost"
---@field progress platformer.Progress
---@field ticks integer Of play.
---@field levelTicks integer Of play in this level.
---@field looksDown boolean Whether the player wants to see what lies below.
---@field isBestTime boolean Whether the level that was just cleared has never gone faster.
---@field private phaseAge integer
---@field private paths? string[]
---@field private options platformer.Options
local Game = midp.Object:extend()

---@param options platformer.Options
function Game:init(options)
  self.options, self.fox, self.effects = options, Fox.new(), Effects.new()
  self.progress = Progress.new(options.keepsProgress)
  self:reset()
end

---Waits at the start of the first level.
function Game:reset()
  self:begin(self.options.level)
end

---Starts at the level where the fox waits, or else at the first.
function Game:start()
  if self.ticks > 0 then
    self:reset()
  end
  self:announceLevel()
end

---@private
function Game:announceLevel()
  print("Level: " .. self.level.title)
end

---Starts afresh, from the level that was reached.
function Game:retry()
  self:begin(self.level.path)
  self:start()
end

---@return string[] paths Of all the levels, in order.
function Game:levelPaths()
  self.paths = self.paths or Level.pathsFrom(self.options.level)
  return self.paths
end

---@return integer? number The level to continue at, unless there is none or it has left the game.
function Game:levelToContinue()
  local resume = self.progress.resume
  for number, path in ipairs(resume and self:levelPaths() or {}) do
    if resume and path == resume.path then
      return number
    end
  end
end

---Carries on after the level that was last cleared, with no fewer lives than a new game has.
function Game:continue()
  local resume = assert(self.progress.resume)
  self:begin(resume.path)
  self.lives, self.coins = math.max(resume.lives, LIVES), resume.coins
  self.stomps, self.ticks = resume.stomps, resume.ticks
  self:announceLevel()
end

---@param number integer
---@return boolean
function Game:isUnlocked(number)
  local paths, bestTicks = self:levelPaths(), self.progress.bestTicks
  return number == 1 or (bestTicks[paths[number - 1]] or bestTicks[paths[number]]) ~= nil
end

---Waits at the start of a level, with nothing won or lost yet.
---@param path string
function Game:begin(path)
  self.lives, self.coins, self.stomps, self.ticks, self.outcome = LIVES, 0, 0, 0, nil
  self:enterLevel(path)
end

---@private
---@param path string
function Game:enterLevel(path)
  local level = Level.new(path)
  self.level, self.actors, self.levelTicks, self.looksDown = level, {}, 0, false
  self.checkpoint = { x = Level.TILE, y = 0 }
  for _, object in ipairs(level.map:getObjects()) do
    self:place(object)
  end
  if self.options.column and path == self.options.level then
    self.checkpoint = level:topOf(self.options.column)
  elseif self.options.place and path == self.options.level then
    self.checkpoint = level:floorNear(self.options.place) or self.checkpoint
  end
  level.layers:insert(self.fox, 1)
  self.effects:moveTo(level.layers)
  self.fox:appear(self.checkpoint)
  self:enterPhase("playing")
  sound.tune(level.music, sound.FOR_EVER)
end

---Actors go just behind the terrain, which is the front layer, so that a pipe can hide them.
---@private
---@param object candybar.MapObject
function Game:place(object)
  if object.type == "start" then
    self.checkpoint = { x = object.x + object.width / 2, y = object.y + object.height }
    return
  end
  local class = enemies[object.type] or props[object.type]
  assert(class, ("%s: object %d has the unknown type '%s'"):format(self.level.path, object.id, object.type))
  local actor = class.new(object)
  table.insert(self.actors, actor)
  self.level.layers:insert(actor, 1)
end

---@private
---@param phase "playing"|"fallen"|"dying"|"cleared"
function Game:enterPhase(phase)
  self.phase, self.phaseAge = phase, 0
end

---One tick behind the title.
function Game:idle()
  self.fox:idle(self)
  self.fox:show()
end

---One tick of play.
---@param keys integer From getKeyStates.
function Game:update(keys)
  local fox, playing = self.fox, self.phase == "playing"
  self.level.age, self.phaseAge = self.level.age + 1, self.phaseAge + 1
  if playing then
    self.ticks, self.levelTicks = self.ticks + 1, self.levelTicks + 1
  end
  self.looksDown = playing and keys & midp.GameCanvas.DOWN_PRESSED ~= 0
  fox:update(self, playing and keys or 0)
  for _, actor in ipairs(self.actors) do
    if not actor.gone and math.abs(actor.x - fox.x) < WAKING_DISTANCE then
      actor.age = actor.age + 1
      actor:update(self)
      if fox.state == "free" and actor:overlaps(fox) then
        actor:meet(self, fox)
      end
      actor:show()
    end
  end
  fox:show()
  self.effects:update()
  if fox.state == "free" and fox.y > self.level.height + Level.TILE * 2 then
    self:loseLife("fall")
  elseif self.phaseAge == DURATIONS[self.phase] then
    self:endPhase()
  end
end

---@private
function Game:endPhase()
  if self.phase == "fallen" then
    self.fox:appear(self.checkpoint)
    self:enterPhase("playing")
  elseif self.phase == "cleared" and self.level.next then
    self:enterLevel(self.level.next)
    self:announceLevel()
  else
    self.outcome = self.phase == "cleared" and "won" or "lost"
    sound.tune(self.outcome)
    print(("%s with %d coins"):format(self.outcome == "won" and "Victory" or "Game over", self.coins))
  end
end

---@return integer ticks How long since the view cut to this place, or until it cuts away.
function Game:ticksFromCut()
  if self.phase == "fallen" or self.phase == "cleared" and self.level.next then
    return DURATIONS[self.phase] - self.phaseAge
  end
  return self.fox:ticksFromCut()
end

---Every event has a sound of its name.
---@param event string
function Game:announce(event)
  sound.effect(event)
  if self.options.logEvents then
    print(event)
  end
end

---@param fromX number Where the blow comes from.
function Game:hurtFox(fromX)
  if self.phase == "playing" and self.fox:isVulnerable() then
    self.fox:recoil(fromX)
    self:loseLife("hit")
  end
end

---@private
---@param cause "hit"|"fall"
function Game:loseLife(cause)
  self.lives = self.lives - 1
  self:announce(cause)
  if self.lives == 0 then
    self.fox:knockOut()
    self.level.layers:insert(self.fox, 0) -- She tumbles off in front of everything.
    self:enterPhase("dying")
    sound.tune(nil)
  elseif cause == "fall" then
    self.fox:knockOut()
    self:enterPhase("fallen")
  end
end

function Game:gainLife()
  self.lives = self.lives + 1
  self:announce("life")
end

function Game:gainCoin()
  self.coins, self.level.found = self.coins + 1, self.level.found + 1
  self:announce("coin")
  if self.coins % COINS_FOR_A_LIFE == 0 then
    self:gainLife()
  end
end

function Game:reachFlag()
  if self.phase == "playing" then
    self:enterPhase("cleared")
    sound.tune("cleared")
    local resume = self.level.next
      and { path = self.level.next, lives = self.lives, coins = self.coins, stomps = self.stomps, ticks = self.ticks }
    self.isBestTime = self.progress:record(self.level.path, self.levelTicks, resume)
  end
end

return Game
