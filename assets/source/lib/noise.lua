-- Randomness that depends only on its arguments, so that every run draws the same pictures.

local noise = {}

---@param x integer
---@param y integer
---@param seed integer
---@return number value From 0 up to 1.
function noise.at(x, y, seed)
  local hash = (x * 0x9E3779B1 + y * 0x85EBCA77 + seed * 0xC2B2AE3D + 1) & 0xFFFFFFFF
  hash = (hash ~ hash >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
  hash = (hash ~ hash >> 12) * 0x297A2D39 & 0xFFFFFFFF
  return (hash ~ hash >> 15) / 2 ^ 32
end

---Blends four corner values.
---@param topLeft number
---@param topRight number
---@param bottomLeft number
---@param bottomRight number
---@param u number From 0 at the left to 1 at the right.
---@param v number From 0 at the top to 1 at the bottom.
---@return number
function noise.blend(topLeft, topRight, bottomLeft, bottomRight, u, v)
  local top = topLeft + (topRight - topLeft) * u
  return top + (bottomLeft + (bottomRight - bottomLeft) * u - top) * v
end

---Rolling noise with one hill or hollow for each unit.
---@param x number
---@param y number
---@param seed integer
---@param period? integer Repeats after this many units, so that tiles join.
---@return number value From 0 up to 1.
function noise.smooth(x, y, seed, period)
  period = period or 65536
  local left, top = math.floor(x), math.floor(y)
  local function corner(dx, dy)
    return noise.at((left + dx) % period, (top + dy) % period, seed)
  end
  return noise.blend(corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1), x - left, y - top)
end

return noise
