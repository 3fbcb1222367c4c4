-- A ringed planet and its moon. Up and down tilt them.
local midp, m3g = require "midp", require "m3g"
local sin, cos, pi = math.sin, math.cos, math.pi

-- A grid of triangles. `shape(s, t)` gives each vertex its position and its normal.
local function surface(columns, rows, appearance, shape)
  local positions, normals, texCoords, indices, strips = {}, {}, {}, {}, {}
  local function append(list, ...)
    for _, value in ipairs { ... } do list[#list + 1] = value * 1000 + 0.5 end
  end
  for row = 0, rows do
    for column = 0, columns do
      local x, y, z, nx, ny, nz = shape(column / columns, row / rows)
      append(positions, x, y, z)
      append(normals, nx, ny, nz)
      append(texCoords, column / columns, row / rows)
      if row < rows then
        indices[#indices + 1] = row * (columns + 1) + column
        indices[#indices + 1] = (row + 1) * (columns + 1) + column
        strips[row + 1] = 2 * (columns + 1)
      end
    end
  end
  local function array(values, components)
    local vertices = m3g.VertexArray.new(#values // components, components, 2)
    vertices:set(0, #values // components, values)
    return vertices
  end
  local vertices = m3g.VertexBuffer.new()
  vertices:setPositions(array(positions, 3), 1 / 1000)
  vertices:setNormals(array(normals, 3))
  vertices:setTexCoords(0, array(texCoords, 2), 1 / 1000)
  return m3g.Mesh.new(vertices, m3g.TriangleStripArray.new(indices, strips), appearance)
end

local function sphere(s, t)
  local x, y, z = sin(pi * t) * sin(2 * pi * s), cos(pi * t), sin(pi * t) * cos(2 * pi * s)
  return x, y, z, x, y, z
end

local function ring(s, t)
  return (1.3 + 0.8 * t) * sin(2 * pi * s), 0, (1.3 + 0.8 * t) * cos(2 * pi * s), 0, 1, 0
end

-- A lit surface with a texture. `paint(s, t)` gives red, green, blue and alpha.
local function painted(paint)
  local bytes = {}
  for texel = 0, 64 * 64 - 1 do
    table.move({ paint(texel % 64 / 64, texel // 64 / 63) }, 1, 4, #bytes + 1, bytes)
  end
  local texture = m3g.Texture2D.new(m3g.Image2D.new(m3g.Image2D.RGBA, 64, 64, bytes))
  texture:setFiltering(m3g.Texture2D.FILTER_BASE_LEVEL, m3g.Texture2D.FILTER_LINEAR)
  local appearance = m3g.Appearance.new()
  appearance:setTexture(0, texture)
  appearance:setMaterial(m3g.Material.new())
  return appearance
end

local function makeWorld(aspectRatio)
  local planet = surface(32, 24, painted(function(s, t)
    local band = sin(34 * t + 0.7 * sin(6 * pi * s + 20 * t)) + 0.5 * sin(71 * t)
    return 235 + 12 * band, 165 + 32 * band, 105 + 40 * band, 255
  end), sphere)

  local dust = painted(function(_, t) return 240, 215, 180, sin(pi * t) ^ 0.3 * (165 + 85 * sin(26 * t)) end)
  dust:setCompositingMode(m3g.CompositingMode.new())
  dust:getCompositingMode():setBlending(m3g.CompositingMode.ALPHA)
  dust:setPolygonMode(m3g.PolygonMode.new())
  dust:getPolygonMode():setCulling(m3g.PolygonMode.CULL_NONE)

  local moon = surface(16, 10, painted(function(s, t)
    return 150 + 40 * sin(8 * pi * s) * sin(11 * t), 200, 250, 255
  end), sphere)
  moon:setScale(0.24, 0.24, 0.24)
  moon:setTranslation(1.2, 2, 0.6)

  local system, sun, glow, camera = m3g.Group.new(), m3g.Light.new(), m3g.Light.new(), m3g.Camera.new()
  system:setOrientation(32, 1, 0, 1)
  for _, node in ipairs { planet, moon, surface(64, 1, dust, ring) } do system:addChild(node) end
  sun:setOrientation(65, -1, -1, 0)
  sun:setIntensity(1.4)
  glow:setMode(m3g.Light.AMBIENT)
  glow:setColor(0x7080E0)
  camera:setPerspective(40, aspectRatio, 1, 20)
  camera:setTranslation(0, 0.3, 8)

  local world = m3g.World.new()
  for _, node in ipairs { system, sun, glow, camera } do world:addChild(node) end
  world:setActiveCamera(camera)
  world:setBackground(m3g.Background.new())
  world:getBackground():setColorClearEnable(false) -- The stars are drawn in 2D.
  return world, system
end

local Screen = midp.Canvas:extend()

function Screen:init()
  self.world, self.system = makeWorld(self:getWidth() / self:getHeight())
end

function Screen:paint(g)
  g:setColor(0x080A20)
  g:fillRect(0, 0, self:getWidth(), self:getHeight())
  for star = 1, 90 do
    g:setGrayScale(90 + star * 37 % 160)
    g:fillRect(star * star * 31 % 251, star * star * star % 331, 1, 1)
  end
  self.system:postRotate(0.5, 0, 1, 0)

  local g3d = m3g.Graphics3D.getInstance()
  g3d:bindTarget(g)
  g3d:setViewport(0, 0, self:getWidth(), self:getHeight()) -- A GameCanvas's clip can be larger.
  g3d:render(self.world)
  g3d:releaseTarget()
  self:repaint()
end

function Screen:keyPressed(key)
  local action = self:getGameAction(key)
  if action == self.UP or action == self.DOWN then self.system:preRotate(action == self.UP and -10 or 10, 1, 0, 0) end
end

local App = midp.MIDlet:extend()

function App:startApp()
  self.screen = self.screen or Screen.new()
  midp.Display.getDisplay(self):setCurrent(self.screen)
end

return App
