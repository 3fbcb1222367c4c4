-- Lit, textured and fogged pyramids that are animated, aligned and picked.
local m3g = require "m3g"
local Board = require "board"

local function makePyramid()
  local corners, vertices, look = m3g.VertexArray.new(4, 3, 1), m3g.VertexBuffer.new(), m3g.Appearance.new()
  corners:set(0, 4, { 9, 9, 9, -9, 9, -9, -9, -9, 9, 9, -9, -9 })
  vertices:setPositions(corners, 0.1)
  vertices:setNormals(corners)
  vertices:setTexCoords(0, corners, 0.07)
  look:setTexture(0, m3g.Texture2D.new(m3g.Image2D.new(m3g.Image2D.RGBA, (Board.sheet()))))
  look:getTexture(0):setFiltering(m3g.Texture2D.FILTER_LINEAR, m3g.Texture2D.FILTER_LINEAR)
  look:setMaterial(m3g.Material.new())
  look:getMaterial():setColor(m3g.Material.SPECULAR, 0xFFFFFF)
  look:getMaterial():setShininess(12)
  look:setFog(m3g.Fog.new())
  look:getFog():setLinear(3, 14)
  look:setCompositingMode(m3g.CompositingMode.new())
  look:getCompositingMode():setBlending(m3g.CompositingMode.ALPHA)

  local turns = m3g.KeyframeSequence.new(3, 4, m3g.KeyframeSequence.SQUAD)
  for i = 0, 2 do turns:setKeyframe(i, i * 9, { i, 1, i - 1, 2 }) end
  turns:setDuration(30)
  local track = m3g.AnimationTrack.new(turns, m3g.AnimationTrack.ORIENTATION)
  track:setController(m3g.AnimationController.new())
  local pyramid = m3g.Mesh.new(vertices, m3g.TriangleStripArray.new({ 0, 1, 2, 3, 0, 1 }, { 6 }), look)
  pyramid:addAnimationTrack(track)
  return pyramid
end

return function()
  local board, pyramid, hit = Board.new(), makePyramid(), m3g.RayIntersection.new()
  local world, camera, light = m3g.World.new(), m3g.Camera.new(), m3g.Light.new()
  for i = 0, 5 do
    local copy = pyramid:duplicate()
    copy:setTranslation(i % 2 * 2 - 1, i // 2 - 1, -i)
    world:addChild(copy)
  end
  light:setMode(m3g.Light.OMNI)
  light:setTranslation(2, 3, 5)
  camera:setPerspective(50, 0.75, 1, 20)
  camera:setTranslation(0, 0, 5)
  world:getChild(5):setAlignment(camera, m3g.Node.ORIGIN, nil, m3g.Node.NONE)
  world:addChild(light)
  world:addChild(camera)
  world:setActiveCamera(camera)
  return board:animate(24, function(n)
    camera:translate(0.05, 0, -0.15)
    world:animate(n)
    world:align(nil)
    local g3d = m3g.Graphics3D.getInstance()
    g3d:bindTarget(board.g)
    g3d:setViewport(30, 20, 180, 240)
    g3d:render(world)
    g3d:releaseTarget()
    board:note(world:pick(-1, 0.4, 0.6, camera, hit), hit:getDistance() * 0x1000000)
  end)
end
