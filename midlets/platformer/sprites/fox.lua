local midp = require "midp"
local Actor = require "sprites.actor"
local Level = require "play.level"
local tiles = require "play.tiles"

local GameCanvas, TILE, SOLID = midp.GameCanvas, Level.TILE, Level.SOLID
local JUMP_KEYS = GameCanvas.FIRE_PRESSED | GameCanvas.UP_PRESSED

-- Speeds are in pixels a tick. A full jump clears four tiles up or five along.
local RUN_SPEED, GROUND_GRIP, AIR_GRIP = 1.7, 0.16, 0.11
local JUMP_SPEED, FALL_SPEED = 5.35, 5.5
-- She rises lightly while the key is held and heavily once it is let go, so a tap is a hop.
local RISING_GRAVITY, CUT_GRAVITY, FALLING_GRAVITY = 0.2, 0.6, 0.3
-- A jump still counts this many ticks after leaving an edge, or before landing.
local LATE_TICKS, EARLY_TICKS = 6, 7
local GRACE_TICKS, STUN_TICKS = 30, 12
local PIPE_TICKS = 24 -- To go in, and again to come out.

-- The frames of her sheet. Running has four.
local STAND, BREATHE, BLINK, RUN, RISE, FALL, HURT, CHEER = 0, 1, 2, 3, 7, 8, 9, 10

---@class platformer.Fox: platformer.Actor
---@field state "free"|"piping"|"out"
---@field vx number
---@field vy number
---@field previousY number
---@field grounded boolean
---@field keys integer Those of this tick.
---@field private thrown boolean Whether she rises lightly with no key held.
---@field private stoodAt integer An age, as are the next three.
---@field private askedAt integer
---@field private hurtAt integer
---@field private cutAt integer
---@field private exit platformer.Actor Where the pipe that she is in comes out.
local Fox = Actor:extend()

function Fox:init()
  Actor.init(self, "fox", 11, 10, 15)
end

---@param place { x: number, y: number }
function Fox:appear(place)
  self.x, self.y, self.previousY, self.vx, self.vy, self.facing = place.x, place.y, place.y, 0, 0, 1
  self.state, self.grounded, self.thrown = "free", false, false
  self.keys = JUMP_KEYS -- A key that is down already must be pressed again.
  self.age, self.cutAt, self.stoodAt, self.askedAt, self.hurtAt = 0, 0, -99, -99, -99
  self:setVisible(true)
  self:show()
end

---Stands and breathes, and leaves no mark on the game that follows.
---@param game platformer.Game
function Fox:idle(game)
  self:update(game, 0)
  self.keys, self.cutAt = JUMP_KEYS, -99
end

---@param game platformer.Game
---@param keys integer From getKeyStates.
function Fox:update(game, keys)
  self.age, self.previousY = self.age + 1, self.y
  if keys & JUMP_KEYS ~= 0 and self.keys & JUMP_KEYS == 0 then
    self.askedAt = self.age
  end
  self.keys = keys
  self:setFrame(self:pose(game))
  self:setVisible(self.state ~= "free" or self:isVulnerable() or self.age % 6 < 3)
  if self.state == "free" then
    self:run(game.level)
    self:jump(game)
    self:fly(game)
    tiles.touch(game, self)
  elseif self.state == "piping" then
    self:travel()
  else
    self.vy = math.min(self.vy + RISING_GRAVITY, FALL_SPEED)
    self.y = self.y + self.vy
  end
end

---@private
---@param game platformer.Game
---@return integer frame
function Fox:pose(game)
  if self.state == "out" or self.age - self.hurtAt < STUN_TICKS then
    return HURT
  elseif not self.grounded then
    return game.phase == "cleared" and CHEER or self.vy < 0 and RISE or FALL
  elseif self.vx ~= 0 then
    return RUN + self.age // 5 % 4
  end
  return self.age % 160 > 150 and BLINK or self.age % 80 < 40 and STAND or BREATHE
end

---@private
---@param level platformer.Level
function Fox:run(level)
  if self.age - self.hurtAt >= STUN_TICKS then
    local way = (self.keys & GameCanvas.RIGHT_PRESSED ~= 0 and 1 or 0)
      - (self.keys & GameCanvas.LEFT_PRESSED ~= 0 and 1 or 0)
    local grip = (self.grounded and GROUND_GRIP or AIR_GRIP) * (way * self.vx < 0 and 2 or 1)
    self.vx = self.vx + math.max(-grip, math.min(way * RUN_SPEED - self.vx, grip))
    self.facing = way ~= 0 and way or self.facing
  end
  if self:slide(level, self.vx) then
    self.vx = 0
  end
end

---@private
---@param game platformer.Game
function Fox:jump(game)
  if self.age - self.askedAt < EARLY_TICKS and self.age - self.stoodAt <= LATE_TICKS then
    self:leap(JUMP_SPEED, false)
    game:announce("jump")
  elseif game.phase == "cleared" and self.grounded and self.vx == 0 then
    self:leap(JUMP_SPEED / 2, true) -- For joy.
  end
end

---@private
---@param game platformer.Game
function Fox:fly(game)
  local isLight = self.thrown or self.keys & JUMP_KEYS ~= 0
  local gravity = self.vy >= 0 and FALLING_GRAVITY or isLight and RISING_GRAVITY or CUT_GRAVITY
  self.vy, self.grounded = math.min(self.vy + gravity, FALL_SPEED), false
  if self.vy < 0 then
    self:rise(game)
  elseif self:drop(game.level, self.vy) then
    if self.vy > FALL_SPEED / 2 then
      game.effects:add("dust", self.x, self.y - 1, 0, 0)
    end
    self:standAt(self.y)
  end
end

---Only the tile over the middle of her head stops her. She slips past the corner of any other.
---@private
---@param game platformer.Game
function Fox:rise(game)
  self.y = self.y + self.vy
  local level, column = game.level, self.x // TILE
  local left, right, row = self:cells()
  if SOLID[level:tileAt(column, row)] then
    self.y, self.vy = (row + 1) * TILE + self.height, 0
    tiles.strike(game, column, row)
  elseif SOLID[level:tileAt(left, row)] then
    self.x = column * TILE + self.halfWidth
  elseif SOLID[level:tileAt(right, row)] then
    self.x = (column + 1) * TILE - self.halfWidth
  end
end

---@param y number
function Fox:standAt(y)
  self.y, self.vy, self.grounded, self.stoodAt = y, 0, true, self.age
end

---@param speed number
---@param thrown boolean Whether she goes all the way up with no key held.
function Fox:leap(speed, thrown)
  self.vy, self.thrown, self.grounded, self.stoodAt, self.askedAt = -speed, thrown, false, -99, -99
end

---Whether she has come down on top of something that she overlaps.
---@param other platformer.Actor
---@return boolean
function Fox:hasLandedOn(other)
  return self.y > self.previousY and self.previousY < other.y - other.height / 3
end

---@return boolean
function Fox:isVulnerable()
  return self.age - self.hurtAt >= GRACE_TICKS
end

---@param fromX number
function Fox:recoil(fromX)
  self.hurtAt, self.vx = self.age, self.x < fromX and -1.4 or 1.4
  self:leap(2.8, true)
end

function Fox:knockOut()
  self.state, self.vx = "out", 0
  self:leap(self.vy < 0 and 4 or 0, true)
end

---@param entrance platformer.Actor
---@param exit platformer.Actor
function Fox:enterPipe(entrance, exit)
  self.state, self.exit, self.x, self.vx, self.cutAt = "piping", exit, entrance.x, 0, self.age + PIPE_TICKS
end

---@private
function Fox:travel()
  local sinceCut = self.age - self.cutAt
  if sinceCut < 0 then
    self.y = self.y + 1
  else
    self.x, self.y = self.exit.x, self.exit.y + PIPE_TICKS - sinceCut
    self.state = sinceCut == PIPE_TICKS and "free" or "piping"
  end
end

---@return integer
function Fox:ticksFromCut()
  return math.abs(self.age - self.cutAt)
end

return Fox
