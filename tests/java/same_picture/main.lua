-- Prints the largest difference in any channel between actual.png and expected.png.
local midp = require "midp"

local function pixelsOf(path)
  local image, pixels = midp.Image.createImage(path), {}
  image:getRGB(pixels, 0, image:getWidth(), 0, 0, image:getWidth(), image:getHeight())
  return pixels
end

local App = midp.MIDlet:extend()

function App:startApp()
  local actual, expected = pixelsOf("/actual.png"), pixelsOf("/expected.png")
  assert(#actual == #expected, "the pictures differ in size")
  local largest = 0
  for i = 1, #actual do
    for shift = 0, 24, 8 do
      largest = math.max(largest, math.abs((actual[i] >> shift & 0xFF) - (expected[i] >> shift & 0xFF)))
    end
  end
  print(largest)
  self:notifyDestroyed()
end

return App
