local candybar = require "candybar"
local midp = require "midp"

local INK = 0x141225

---A tile's type in Tiled. A ledge holds only what comes from above.
---@alias platformer.Tile ""|"solid"|"ledge"|"brick"|"crate"|"coin"|"spikes"

---A map in play: its tiles, and the layers that show it.
---@class platformer.Level: midp.Object
---@field path string
---@field title string
---@field music? string
---@field next? string The next level's path.
---@field width integer
---@field height integer
---@field age integer In ticks.
---@field coins integer How many it had at the start.
---@field found integer How many of them the fox has.
---@field map candybar.Map
---@field layers midp.LayerManager
---@field private terrain midp.TiledLayer
---@field private columns integer
---@field private rows integer
---@field private types table<integer, platformer.Tile> By the number that a cell holds.
---@field private distant { layer: midp.TiledLayer, x: integer, y: integer, lagX: number, lagY: number }[]
local Level = midp.Object:extend()

Level.TILE = 16
Level.SOLID = { solid = true, brick = true, crate = true }

---@param properties table A map's.
---@return string? path
local function nextOf(properties)
  return properties.next ~= "" and properties.next or nil
end

---The paths of a level and of all that follow it. Levels that lead round in a circle are listed once.
---@param first string
---@return string[]
function Level.pathsFrom(first)
  local paths, listed = {}, {}
  ---@type string?
  local path = first
  while path and not listed[path] do
    paths[#paths + 1], listed[path] = path, true
    path = nextOf(candybar.Map.load(path):getProperties())
  end
  return paths
end

---@param path string
function Level:init(path)
  local map = candybar.Map.load(path)
  local properties = map:getProperties()
  self.path, self.title, self.music = path, properties.title or "", properties.music
  self.next = nextOf(properties)
  self.map, self.terrain, self.types = map, map:getLayer("terrain"), { [0] = "" }
  self.width, self.height, self.columns, self.rows = map:getWidth(), map:getHeight(), map:getColumns(), map:getRows()
  self.age, self.found, self.coins = 0, 0, self:countCoins()

  self.layers, self.distant = midp.LayerManager.new(), {}
  map:appendTo(self.layers)
  for _, entry in ipairs(map:getLayers()) do
    local layer = entry.layer
    if layer and (entry.parallaxX ~= 1 or entry.parallaxY ~= 1) then
      table.insert(self.distant,
        { layer = layer, x = layer:getX(), y = layer:getY(), lagX = 1 - entry.parallaxX, lagY = 1 - entry.parallaxY })
    end
  end
end

---@private
---@return integer
function Level:countCoins()
  local count = 0
  for cell = 0, self.columns * self.rows - 1 do
    local tile = self:tileAt(cell % self.columns, cell // self.columns)
    count = count + ((tile == "coin" or tile == "crate") and 1 or 0)
  end
  return count
end

---The two ends of the level are walls. Above and below it there is nothing.
---@param column number
---@param row number
---@return platformer.Tile
function Level:tileAt(column, row)
  if column < 0 or column >= self.columns then
    return "solid"
  elseif row < 0 or row >= self.rows then
    return ""
  end
  local number = self.terrain:getCell(column, row)
  self.types[number] = self.types[number] or self.map:getTile(self.terrain, column, row).type
  return self.types[number]
end

---@param column number
---@param row number
---@return boolean
function Level:isFloor(column, row)
  local tile = self:tileAt(column, row)
  return Level.SOLID[tile] or tile == "ledge"
end

---The highest place in a column that is not inside a roof.
---@param column number
---@return { x: number, y: number }
function Level:topOf(column)
  local row = 0
  while row < self.rows and Level.SOLID[self:tileAt(column, row)] do
    row = row + 1
  end
  return { x = (column + 0.5) * Level.TILE, y = row > 0 and (row + 1) * Level.TILE or 0 }
end

---The nearest place where there is a floor to stand on, and safe room above it.
---@param place { x: number, y: number }
---@return { x: number, y: number }?
function Level:floorNear(place)
  local nearest, least = nil, math.huge
  for cell = 0, self.columns * self.rows - 1 do
    local column, row = cell % self.columns, cell // self.columns
    local x, y, above = (column + 0.5) * Level.TILE, row * Level.TILE, self:tileAt(column, row - 1)
    local distance = (x - place.x) ^ 2 + (y - place.y) ^ 2
    if distance < least and row > 0 and self:isFloor(column, row) and (above == "" or above == "coin") then
      nearest, least = { x = x, y = y }, distance
    end
  end
  return nearest
end

---Replaces a tile by the one that its property `leaves` names, or by nothing.
---@param column number
---@param row number
function Level:useUp(column, row)
  local id = self.map:getTileProperties(self.terrain, column, row).leaves
  self.terrain:setCell(column, row, id and self.map:getTileNumber(self.terrain, id) or 0)
end

---@param g midp.Graphics
---@param camera platformer.Camera
function Level:paint(g, camera)
  local belowMiddle = camera.y + (camera.height - self.height) // 2
  for _, distant in ipairs(self.distant) do
    distant.layer:setPosition(distant.x + camera.x * distant.lagX, distant.y + belowMiddle * distant.lagY)
  end
  g:setColor(INK) -- The view may be larger than the map.
  g:fillRect(0, 0, camera.width, camera.height)
  self.layers:setViewWindow(camera.x, camera.y, camera.width, camera.height)
  self.layers:paint(g, 0, 0)
end

return Level
