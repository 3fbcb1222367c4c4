local midp = require "midp"
local Level = require "world.level"
local Options = require "world.options"
local Scores = require "world.scores"
local World = require "world.world"
local audio = require "audio"
local combat = require "world.combat"

local MOST = 9 -- Of lives or bombs: the status bar has one digit for each.
local PICKUP_POINTS, LIFE_BONUS, BOMB_BONUS = 200, 1000, 500
local CLEARED_FRAMES, DOWNED_FRAMES = 90, 20
local BLAST_SPEED = 18

---The rules: lives, bombs and score, and the way from the first level to an outcome.
---@class shooter.Game: midp.Object
---@field world shooter.World
---@field options shooter.Options
---@field levelNumber integer
---@field lives integer
---@field bombs integer
---@field score integer
---@field kills integer
---@field phase "flying"|"cleared"|"downed"
---@field phaseAge integer In frames.
---@field blast { x: number, y: number, radius: number } A bomb's shock wave; the radius is 0 without one.
---@field outcome? "won"|"lost"
---@field private levels shooter.Level[]
---@field private scoreTables table<shooter.Difficulty, shooter.Scores> Each is read when it is first needed.
local Game = midp.Object:extend()

---@param width integer
---@param height integer
---@param firstMap? string
function Game:init(width, height, firstMap)
  self.world = World.new(width, height)
  self.levels = Level.loadAll(firstMap)
  self.options, self.scoreTables = Options.new(), {}
  self.blast = { x = 0, y = 0, radius = 0 }
  self:stop()
end

---@return shooter.Scores scores Those of the chosen difficulty.
function Game:scores()
  local difficulty = self.options:difficulty()
  self.scoreTables[difficulty] = self.scoreTables[difficulty] or Scores.new(difficulty.scores)
  return self.scoreTables[difficulty]
end

---@param levelNumber integer
function Game:start(levelNumber)
  local difficulty = self.options:difficulty()
  self.lives, self.bombs, self.score, self.kills, self.outcome = difficulty.lives, difficulty.bombs, 0, 0, nil
  self.world.difficulty = difficulty
  self.world.player:resetPower()
  self:enterLevel(levelNumber)
end

---Returns to the empty sky that the title screens show.
function Game:stop()
  self.world:enter(self.levels[1])
  audio.setMusic("title")
end

---One frame with nobody at the controls, and no new enemies.
function Game:cruise()
  self.world:update(0)
end

---One frame of play.
---@param keys integer From getKeyStates.
function Game:update(keys)
  if self.outcome then
    return
  end
  local world, blast = self.world, self.blast
  self.phaseAge = self.phaseAge + 1
  if blast.radius > 0 then
    blast.radius = blast.radius < world.width + world.height and blast.radius + BLAST_SPEED or 0
  end
  world.level:release(world)
  world:update(keys)
  combat.resolve(self)
  audio.setMusic(self.phase == "cleared" and "cleared" or world.boss and "boss" or "flight")
  self:advancePhase()
end

---@private
function Game:advancePhase()
  local world = self.world
  if self.phase == "flying" then
    if world.player.state == "free" then
      self:replacePlane()
    elseif world.player.state == "living" and not world.level:hasEnemiesLeft() and not world:hasEnemies() then
      combat.disarm(world)
      self:enterPhase("cleared")
    end
  elseif self.phase == "downed" and self.phaseAge == DOWNED_FRAMES then
    self:finish("lost")
  elseif self.phase == "cleared" and self.phaseAge == CLEARED_FRAMES then
    self.score = self.score + self:bonus()
    if self.levelNumber < #self.levels then
      self:enterLevel(self.levelNumber + 1)
    else
      self:finish("won")
    end
  end
end

---@private
---@param phase "flying"|"cleared"|"downed"
function Game:enterPhase(phase)
  self.phase, self.phaseAge = phase, 0
end

---@private
---@param levelNumber integer
function Game:enterLevel(levelNumber)
  self.levelNumber, self.blast.radius = levelNumber, 0
  self.world:enter(self.levels[levelNumber])
  self:enterPhase("flying")
  print(("Level %d: %s"):format(levelNumber, self.world.level.title))
end

---@private
---@param outcome "won"|"lost"
function Game:finish(outcome)
  self.outcome = outcome
  if outcome == "won" then
    self:stop()
  end
  audio.setMusic(outcome)
  print(("%s with %d points"):format(outcome == "won" and "Victory" or "Game over", self.score))
  self:scores():add(self.score, outcome == "won" and Scores.ALL_LEVELS or self.levelNumber)
end

---@private
function Game:replacePlane()
  if self.lives == 0 then
    self:enterPhase("downed")
    return
  end
  local player = self.world.player
  player:launch(self.world)
  player:protect()
  player:addPower(-1)
  self.bombs = math.max(self.bombs, self.world.difficulty.bombs)
end

---@return integer points What clearing the level is worth now.
function Game:bonus()
  return self.lives * LIFE_BONUS + self.bombs * BOMB_BONUS
end

---@return integer frames How long since the level began or until it ends, whichever is known.
function Game:framesFromCut()
  return self.phase == "cleared" and CLEARED_FRAMES - self.phaseAge
    or self.phase == "flying" and self.phaseAge
    or math.maxinteger
end

function Game:dropBomb()
  local player, blast = self.world.player, self.blast
  if self.bombs > 0 and self.phase == "flying" and player.state == "living" and blast.radius == 0 then
    self.bombs = self.bombs - 1
    blast.x, blast.y, blast.radius = player.x, player.y, BLAST_SPEED
    audio.play("bomb")
    combat.bomb(self)
  end
end

---@param gift shooter.Gift
function Game:receive(gift)
  self.score = self.score + PICKUP_POINTS
  audio.play("pickup")
  if gift == "power" then
    self.world.player:addPower(1)
  elseif gift == "bomb" then
    self.bombs = math.min(self.bombs + 1, MOST)
  else
    self.lives = math.min(self.lives + 1, MOST)
  end
end

---@param enemy shooter.Enemy
function Game:enemyDestroyed(enemy)
  self.score, self.kills = self.score + enemy.kind.points, self.kills + 1
  audio.play(enemy.kind.boss and "bomb" or "explosion")
  if enemy.drop then
    self.world.pickups:take(enemy.x, enemy.y, enemy.drop)
  end
  if enemy == self.world.boss then
    self.world.boss = nil
    combat.disarm(self.world)
  end
end

function Game:playerDestroyed()
  local player = self.world.player
  self.lives = self.lives - 1
  audio.play("crash")
  player:explode()
  self.world.explosions:take(player.x, player.y)
end

return Game
