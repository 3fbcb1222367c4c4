-- The one palette of all the bundled games. Each ramp runs from dark to light.

---@alias art.Colour integer 0xAARRGGBB; 0 is transparent.

local palette = {}

---@type table<art.Colour, art.Colour>, table<art.Colour, art.Colour>
local darker, lighter = {}, {}

---@param ... integer 0xRRGGBB
---@return art.Colour[]
local function ramp(...)
  local colours = {}
  for i, rgb in ipairs({ ... }) do
    colours[i] = 0xFF000000 | rgb
    if i > 1 then
      darker[colours[i]], lighter[colours[i - 1]] = colours[i - 1], colours[i]
    end
  end
  return colours
end

palette.ink = 0xFF141225
palette.white = 0xFFFFFFFF
palette.steel = ramp(0x2A2F4A, 0x454F6E, 0x6B7A99, 0x9AABC2, 0xCDD9E5, 0xFFFFFF)
palette.stone = ramp(0x2B2935, 0x3F3C49, 0x585460, 0x767179, 0x9A9496, 0xC4BDB4)
palette.sea = ramp(0x111F42, 0x162C56, 0x1C4684, 0x215A9E, 0x2B7CBA, 0x3DA6CC, 0x7ED8DC, 0xD2F6F0)
palette.leaf = ramp(0x143832, 0x1D573B, 0x2F7A3E, 0x4C9843, 0x6FB24C, 0xA5D463)
palette.olive = ramp(0x2A3224, 0x46532C, 0x6C7C38, 0x9CA84E, 0xD0D480)
palette.earth = ramp(0x40282A, 0x6B4434, 0x946840, 0xBE955A, 0xDFBF7C, 0xF4E0A6)
palette.fire = ramp(0x561830, 0x9C2438, 0xDC4038, 0xF58232, 0xFFC53D, 0xFFF3A8)
palette.violet = ramp(0x2E1F4A, 0x503478, 0x7E52A8, 0xB282D2, 0xE4C0F0)
palette.rose = ramp(0xA81E6C, 0xFF4FA0, 0xFFB4D8)

---The next colour down its ramp, or the same one at the end.
---@param colour art.Colour
---@return art.Colour
function palette.darker(colour)
  return darker[colour] or colour
end

---The next colour up its ramp, or the same one at the end.
---@param colour art.Colour
---@return art.Colour
function palette.lighter(colour)
  return lighter[colour] or colour
end

---@param colour art.Colour
---@param alpha integer From 0 to 255.
---@return art.Colour
function palette.faded(colour, alpha)
  return alpha << 24 | colour & 0xFFFFFF
end

---@param colours art.Colour[]
---@param brightness number 0 gives the first colour and 1 the last.
---@return art.Colour
function palette.pick(colours, brightness)
  return colours[math.max(1, math.min(#colours, math.floor(brightness * #colours) + 1))]
end

palette.shadow = palette.faded(palette.ink, 80)

return palette
