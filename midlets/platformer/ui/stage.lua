local midp = require "midp"
local Camera = require "play.camera"
local draw = require "ui.draw"
local scenes = require "ui.scenes"

local TOP_LEFT = midp.Graphics.TOP | midp.Graphics.LEFT
local TICKS_PER_SECOND = 60
local CLOSE_VIEW = 150 -- The level is magnified until about this many pixels span the screen's shorter side.
local LARGE_SCREEN = 400 -- From this shorter side up, text and panels are magnified with it.

---The game's only canvas. Its thread runs while it is shown, the MIDlet is active and the scene moves.
---@class platformer.Stage: midp.GameCanvas
---@field app platformer.App
---@field game platformer.Game
---@field camera platformer.Camera
---@field selected integer The row of a menu.
---@field private graphics midp.Graphics
---@field private zoom integer
---@field private magnifiesText boolean
---@field private view platformer.View
---@field private scene platformer.Scene
---@field private commands midp.Command[] The scene's, for the left and the right soft key.
---@field private active boolean
---@field private shown boolean
---@field private thread? midp.Thread
local Stage = midp.GameCanvas:extend()

---@param app platformer.App
---@param game platformer.Game
function Stage:init(app, game)
  midp.GameCanvas.init(self, false)
  self:setFullScreenMode(true)
  self:setCommandListener(self)
  local width, height = self:getWidth(), self:getHeight()
  self.app, self.game, self.graphics = app, game, self:getGraphics()
  self.zoom = math.max(1, (math.min(width, height) + CLOSE_VIEW // 2) // CLOSE_VIEW)
  self.camera = Camera.new(math.ceil(width / self.zoom), math.ceil(height / self.zoom))
  self.magnifiesText = math.min(width, height) >= LARGE_SCREEN
  self.view = self.magnifiesText and self.camera or { width = width, height = height }
  self.commands, self.active, self.shown = {}, false, false
  self:showTitle()
  self:render()
end

function Stage:showTitle()
  self:show(self.game.progress:isEmpty() and scenes.welcome or scenes.menu)
end

---@param scene platformer.Scene
function Stage:show(scene)
  self.scene, self.selected = scene, 1
  for side, commandType in ipairs { midp.Command.OK, midp.Command.BACK } do
    if self.commands[side] then
      self:removeCommand(self.commands[side])
    end
    self.commands[side] = scene[side] and midp.Command.new(scene[side].label, commandType, 1)
    if self.commands[side] then
      self:addCommand(self.commands[side])
    end
  end
  self:getKeyStates() -- Forgets the press that led here.
  self:wake()
end

---@param command midp.Command
function Stage:commandAction(command)
  for side = 1, 2 do
    if command == self.commands[side] then
      self.scene[side].action(self)
    end
  end
end

---Outside play, FIRE does the same as the left soft key, and up and down move through a menu.
---@param keyCode integer
function Stage:keyPressed(keyCode)
  local scene, action = self.scene, self:getGameAction(keyCode)
  if scene[1] and action == midp.Canvas.FIRE then
    scene[1].action(self)
  elseif scene.rows and (action == midp.Canvas.UP or action == midp.Canvas.DOWN) then
    self.selected = (self.selected - 1 + (action == midp.Canvas.UP and -1 or 1)) % scene.rows(self.game) + 1
    if scene.moved then
      scene.moved(self)
    end
  end
end

---@param active boolean
function Stage:setActive(active)
  self.active = active
  self:wake()
end

function Stage:showNotify()
  self.shown = true
  self:wake()
end

function Stage:hideNotify()
  self.shown = false
end

---@private
---@return boolean
function Stage:isLive()
  return self.active and self.shown
end

---After a very short pause the old thread is still asleep and simply carries on, so there are never two.
---@private
function Stage:wake()
  if self:isLive() and not self.thread then
    self.thread = midp.Thread.new(self, "game")
    self.thread:start()
  end
end

---The rules advance in equal ticks, as many as are due, so a slower screen changes nothing in the game.
function Stage:run()
  local start, ticks = midp.System.currentTimeMillis(), 0
  ---@type platformer.Scene?
  local drawn
  while self:isLive() and (self.scene.update or drawn ~= self.scene) do
    local due = (midp.System.currentTimeMillis() - start) * TICKS_PER_SECOND // 1000
    while ticks <= due and self.scene.update do
      self.scene.update(self)
      ticks = ticks + 1
    end
    drawn, ticks = self.scene, due + 1
    self:render()
    if self:isLive() then -- A pause can arrive in the middle of a frame.
      self:flushGraphics()
    end
    local nextTick = start + math.ceil(ticks * 1000 / TICKS_PER_SECOND)
    midp.Thread.sleep(math.max(0, nextTick - midp.System.currentTimeMillis()))
  end
  self.thread = nil
end

---@private
function Stage:render()
  local g, camera, scene = self.graphics, self.camera, self.scene
  camera:follow(self.game.fox, self.game.level, self.game.looksDown)
  self.game.level:paint(g, camera)
  if self.zoom > 1 and not self.magnifiesText then
    self:magnify()
  end
  scene.draw(g, self.view, self.game, self.selected)
  draw.softKeys(g, self.view, scene[1] and scene[1].label, scene[2].label)
  if self.magnifiesText then
    self:magnify()
  end
end

---MIDP cannot scale, so this spreads the top left of the canvas over all of it, starting from the far side.
---The last copy of one column and the first of the next are neighbours, so one call moves both. Likewise rows.
---@private
function Stage:magnify()
  local g, zoom, width, height = self.graphics, self.zoom, self:getWidth(), self.camera.height
  for x = self.camera.width - 1, 0, -1 do
    for copy = zoom - 1, 1, -1 do
      g:copyArea(x, 0, copy == zoom - 1 and 2 or 1, height, x * zoom + copy, 0, TOP_LEFT)
    end
  end
  for y = height - 1, 0, -1 do
    for copy = zoom - 1, 1, -1 do
      g:copyArea(0, y, width, copy == zoom - 1 and 2 or 1, 0, y * zoom + copy, TOP_LEFT)
    end
  end
end

return Stage
