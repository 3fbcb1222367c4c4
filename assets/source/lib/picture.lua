-- A grid of pixels, counted from 0. Only `set` and the `draw` methods change a picture; the rest return a new one.

local palette = require "lib.palette"

---@class art.Picture
---@field width integer
---@field height integer
---@field private pixels art.Colour[]
local Picture = {}
Picture.__index = Picture

---@param width integer
---@param height integer
---@param colourAt? fun(x: integer, y: integer): art.Colour? Nil leaves the pixel transparent.
---@return art.Picture
function Picture.new(width, height, colourAt)
  local pixels = {}
  for i = 0, width * height - 1 do
    pixels[i + 1] = colourAt and colourAt(i % width, i // width) or 0
  end
  return setmetatable({ width = width, height = height, pixels = pixels }, Picture)
end

---Reads rows of characters, split by white space. A dot is transparent.
---@param text string
---@param legend table<string, art.Colour>
---@return art.Picture
function Picture.parse(text, legend)
  local rows = {}
  for row in text:gmatch("%S+") do
    rows[#rows + 1] = row
    assert(#row == #rows[1], "this row differs in length from the first: " .. row)
  end
  return Picture.new(#rows[1], #rows, function(x, y)
    local key = rows[y + 1]:sub(x + 1, x + 1)
    return key == "." and 0 or assert(legend[key], "not in the legend: " .. key)
  end)
end

---Lays out frames of one size row by row, as Sprite and TiledLayer number them.
---@param frames art.Picture[]
---@param columns? integer By default, one row.
---@return art.Picture
function Picture.sheet(frames, columns)
  columns = columns or #frames
  local width, height = frames[1].width, frames[1].height
  local sheet = Picture.new(width * columns, height * math.ceil(#frames / columns))
  for i, frame in ipairs(frames) do
    sheet:draw(frame, (i - 1) % columns * width, (i - 1) // columns * height)
  end
  return sheet
end

---@param x integer
---@param y integer
---@return boolean
function Picture:contains(x, y)
  return x >= 0 and y >= 0 and x < self.width and y < self.height
end

---@param x integer
---@param y integer
---@return art.Colour colour Transparent outside the picture.
function Picture:get(x, y)
  return self:contains(x, y) and self.pixels[y * self.width + x + 1] or 0
end

---@param x integer
---@param y integer
---@param colour art.Colour
function Picture:set(x, y, colour)
  if self:contains(x, y) then
    self.pixels[y * self.width + x + 1] = colour
  end
end

---Draws another picture on top. A translucent pixel only fills a gap, so no colour leaves the palette.
---@param other art.Picture
---@param left? integer By default, centred.
---@param top? integer By default, centred.
---@return art.Picture self
function Picture:draw(other, left, top)
  left = left or (self.width - other.width) // 2
  top = top or (self.height - other.height) // 2
  for y = 0, other.height - 1 do
    for x = 0, other.width - 1 do
      local colour = other:get(x, y)
      if colour >> 24 == 255 or self:get(left + x, top + y) == 0 then
        self:set(left + x, top + y, colour)
      end
    end
  end
  return self
end

---@param change fun(colour: art.Colour, x: integer, y: integer): art.Colour? Sees only visible pixels.
---@return art.Picture
function Picture:recoloured(change)
  return Picture.new(self.width, self.height, function(x, y)
    local colour = self:get(x, y)
    return colour ~= 0 and change(colour, x, y) or 0
  end)
end

---@param colour art.Colour
---@return art.Picture
function Picture:silhouette(colour)
  return self:recoloured(function() return colour end)
end

---Draws another picture on top, so that what leaves one side comes in at the other.
---@param other art.Picture
---@param left integer
---@param top integer
---@return art.Picture self
function Picture:drawWrapped(other, left, top)
  return self:draw(other, left % self.width, top):draw(other, left % self.width - self.width, top)
end

---Centres the picture in a frame of another size.
---@param width integer
---@param height integer
---@return art.Picture
function Picture:framed(width, height)
  return Picture.new(width, height):draw(self)
end

---Completes a left half, whose last column becomes the middle.
---@return art.Picture
function Picture:mirrored()
  local middle = self.width - 1
  return Picture.new(middle * 2 + 1, self.height, function(x, y)
    return self:get(middle - math.abs(x - middle), y)
  end)
end

---@return art.Picture
function Picture:upsideDown()
  return Picture.new(self.width, self.height, function(x, y)
    return self:get(x, self.height - 1 - y)
  end)
end

---Adds a line around the shape, and so a pixel on every side.
---@param colour? art.Colour Ink by default.
---@return art.Picture
function Picture:outlined(colour)
  local inner = self:framed(self.width + 2, self.height + 2)
  return Picture.new(inner.width, inner.height, function(x, y)
    local beside = inner:get(x - 1, y) | inner:get(x + 1, y) | inner:get(x, y - 1) | inner:get(x, y + 1)
    return beside ~= 0 and (colour or palette.ink) or 0
  end):draw(inner)
end

---Adds a shadow below and to the right.
---@param length integer
---@param colour? art.Colour Translucent ink by default.
---@return art.Picture
function Picture:shadowed(length, colour)
  local result = Picture.new(self.width + length, self.height + length)
  local shadow = self:silhouette(colour or palette.shadow)
  for offset = 1, length do
    result:draw(shadow, offset, offset)
  end
  return result:draw(self, 0, 0)
end

---@param width integer
---@param height integer
---@return art.Picture
function Picture:resized(width, height)
  return Picture.new(width, height, function(x, y)
    return self:get((2 * x + 1) * self.width // (2 * width), (2 * y + 1) * self.height // (2 * height))
  end)
end

---Doubles the size and rounds off the steps of diagonals (the Scale2x rule).
---@return art.Picture
function Picture:doubled()
  return Picture.new(self.width * 2, self.height * 2, function(bigX, bigY)
    local x, y, dx, dy = bigX // 2, bigY // 2, bigX % 2 * 2 - 1, bigY % 2 * 2 - 1
    local across, down = self:get(x + dx, y), self:get(x, y + dy)
    local onDiagonal = across == down and across ~= self:get(x, y - dy) and down ~= self:get(x - dx, y)
    return onDiagonal and across or self:get(x, y)
  end)
end

---Turns clockwise about the centre. Sampling a smoothed enlargement keeps thin lines whole.
---@param angle number In radians.
---@return art.Picture
function Picture:rotated(angle)
  local large = self:doubled():doubled()
  local sin, cos = math.sin(angle), math.cos(angle)
  return Picture.new(self.width, self.height, function(x, y)
    local dx, dy = x - (self.width - 1) / 2, y - (self.height - 1) / 2
    local u, v = dx * cos + dy * sin + self.width / 2, dy * cos - dx * sin + self.height / 2
    return large:get(math.floor(u * 4 + 0.01), math.floor(v * 4 + 0.01))
  end)
end

---Writes the picture in Netpbm's PAM format.
---@param stem string A path without its extension.
function Picture:save(stem)
  local file <close> = assert(io.open(stem .. ".pam", "wb"))
  local header = "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
  assert(file:write(header:format(self.width, self.height)))
  for _, colour in ipairs(self.pixels) do
    assert(file:write(string.pack(">I3B", colour & 0xFFFFFF, colour >> 24)))
  end
end

return Picture
