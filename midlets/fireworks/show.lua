local midp = require "midp"
local Particle = require "particle"
local modes = require "modes"

local PARTICLES_IN_A_BURST = 10

---The particles in the air, and the counts of what they have cost since the mode was chosen.
---@class fireworks.Show: midp.Object
---@field mode fireworks.Mode
---@field particles fireworks.Source
---@field made integer How many particles were allocated.
---@field fired integer How many flew.
---@field duds integer How many a fixed pool had no room for.
---@field private modeNumber integer
---@field private sheet midp.Image
local Show = midp.Object:extend()

---@param sheet midp.Image
function Show:init(sheet)
  self.sheet, self.modeNumber = sheet, 0
  self:nextMode()
end

function Show:nextMode()
  self.modeNumber = self.modeNumber % #modes + 1
  self.mode, self.made, self.fired, self.duds = modes[self.modeNumber], 0, 0, 0
  self.particles = self.mode.open(function()
    self.made = self.made + 1
    return Particle.new(self.sheet)
  end, Particle.launch)
  collectgarbage() -- No mode should be blamed for the last one's garbage.
end

---@param x number
---@param y number
---@param radius number
---@return boolean flew Whether any particle did.
function Show:burst(x, y, radius)
  local colour, turn, before = math.random(Particle.COLOURS), math.random(), self.fired
  for i = 1, PARTICLES_IN_A_BURST do
    local angle = (i + turn) / PARTICLES_IN_A_BURST * 2 * math.pi
    if self.particles:take(x, y, angle, radius * (0.85 + math.random() * 0.15), colour) then
      self.fired = self.fired + 1
    else
      self.duds = self.duds + 1
    end
  end
  return self.fired > before
end

---@param milliseconds integer
function Show:update(milliseconds)
  for particle in self.particles:each() do
    if not particle:grow(milliseconds) then
      self.particles:giveBack(particle)
    end
  end
end

---@param g midp.Graphics
function Show:draw(g)
  for particle in self.particles:each() do
    particle:draw(g)
  end
end

---@return string
function Show:summary()
  return ("%s: %d made, %d fired, %d duds, %d in the air"):format(
    self.mode.name:lower(), self.made, self.fired, self.duds, self.particles:getTakenCount())
end

return Show
