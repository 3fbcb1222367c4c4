local midp = require "midp"
local Store = require "world.store"

-- The record has a byte for the difficulty's place in the list, and one for autofire.
local VERSION, FORMAT = 1, "BB"

---@class shooter.Difficulty
---@field name string
---@field scores string The store of its high scores.
---@field lives integer
---@field bombs integer The fewest that a new plane has.
---@field firepower number Multiplies the enemies' rate of fire.
---@field orbSpeed number Multiplies the speed of their bullets.

---@type shooter.Difficulty[]
local DIFFICULTIES = {
  { name = "Easy", scores = "scores-easy", lives = 5, bombs = 3, firepower = 0.6, orbSpeed = 0.8 },
  { name = "Normal", scores = "scores", lives = 3, bombs = 2, firepower = 1, orbSpeed = 1 },
  { name = "Hard", scores = "scores-hard", lives = 3, bombs = 1, firepower = 1.5, orbSpeed = 1.3 },
}

---What the player has chosen on the menu.
---@class shooter.Options: midp.Object
---@field autofire boolean
---@field private choice integer An index into DIFFICULTIES.
---@field private store shooter.Store
local Options = midp.Object:extend()

function Options:init()
  self.choice, self.autofire = 2, false
  self.store = Store.new("options", VERSION, function(content)
    local choice, autofire = FORMAT:unpack(content)
    assert(DIFFICULTIES[choice], "the difficulty is unknown")
    self.choice, self.autofire = choice, autofire ~= 0
  end)
end

---@return shooter.Difficulty
function Options:difficulty()
  return DIFFICULTIES[self.choice]
end

---@param step integer 1 for the next harder, or -1 for the next easier. Both wrap around.
function Options:changeDifficulty(step)
  self.choice = (self.choice - 1 + step) % #DIFFICULTIES + 1
  self:save()
end

function Options:toggleAutofire()
  self.autofire = not self.autofire
  self:save()
end

---@private
function Options:save()
  self.store:save(FORMAT:pack(self.choice, self.autofire and 1 or 0))
end

return Options
