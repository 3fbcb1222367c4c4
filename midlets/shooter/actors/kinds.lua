-- The kinds of enemy. A name is the type of an object in a level, and the name of a sheet.

local bosses = require "actors.bosses"
local flights = require "actors.flights"

---@class shooter.Kind
---@field name string
---@field fly shooter.Flight
---@field health integer The hits that destroy it.
---@field points integer
---@field radius number
---@field most integer How many can be in play at once.
---@field turns? boolean Whether its sheet has a pose for each heading.
---@field grounded? boolean Planes pass over it.
---@field boss? boolean

---Earlier kinds are drawn over later ones. The list also fixes the order of updates.
---@type shooter.Kind[]
return {
  { name = "chaser", fly = flights.chase, health = 1, points = 150, radius = 9, most = 10, turns = true },
  { name = "scout", fly = flights.straight, health = 1, points = 100, radius = 9, most = 20 },
  { name = "weaver", fly = flights.weave, health = 1, points = 120, radius = 9, most = 16 },
  { name = "gunner", fly = flights.aim, health = 3, points = 300, radius = 10, most = 8 },
  { name = "bomber", fly = flights.lumber, health = 5, points = 500, radius = 20, most = 5 },
  {
    name = "albatross", health = 180, points = 5000, radius = 32, most = 1, boss = true,
    fly = bosses.flight { bosses.fan, bosses.snipe },
  },
  {
    name = "condor", health = 280, points = 8000, radius = 34, most = 1, boss = true,
    fly = bosses.flight { bosses.scissors, bosses.trident, bosses.fan },
  },
  {
    name = "leviathan", health = 400, points = 15000, radius = 38, most = 1, boss = true,
    fly = bosses.flight { bosses.rings, bosses.trident, bosses.scissors, bosses.snipe },
  },
  {
    name = "turret", health = 3, points = 250, radius = 11, most = 10, turns = true, grounded = true,
    fly = flights.guard,
  },
  {
    name = "gunboat", health = 4, points = 400, radius = 8, most = 4, turns = true, grounded = true,
    fly = flights.guard,
  },
}
