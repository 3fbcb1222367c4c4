local midp = require "midp"
local View = require "ui.view"
local text = require "ui.text"

local FRAMES_PER_SECOND = 30

---What every screen shares: soft keys, and a thread that runs only while the screen is shown and the
---MIDlet is active. The game counts time in frames, so without that thread everything stands still.
---@class shooter.Screen: midp.GameCanvas
---@field app shooter.App
---@field view shooter.View
---@field age integer Frames since the game switched to this screen.
---@field private shown boolean
---@field private thread? midp.Thread
---@field private actions table<midp.Command, fun()>
---@field private leftCommand? midp.Command
---@field private rightCommand? midp.Command
local Screen = midp.GameCanvas:extend()

---@param app shooter.App
function Screen:init(app)
  midp.GameCanvas.init(self, false)
  self:setFullScreenMode(true)
  self:setCommandListener(self)
  self.app = app
  self.view = View.new(self:getGraphics(), self:getWidth(), self:getHeight())
  self.age = 0
  self.shown = false
  self.actions = {}
end

---Advances one frame. Unless a screen says otherwise, the plane cruises in the background.
function Screen:update()
  self.app.game:cruise()
end

---Draws what lies over the world.
---@param _g midp.Graphics
function Screen:draw(_g) end

---Starts the thread if it should be running. After a very short pause the old one is still asleep
---and simply carries on, so there are never two.
function Screen:wake()
  if self:shouldRun() and not self.thread then
    self.thread = midp.Thread.new(self)
    self.thread:start()
  end
end

function Screen:showNotify()
  self.shown = true
  self:render() -- The phone paints the buffer next, before the thread's first frame.
  self:wake()
end

function Screen:hideNotify()
  self.shown = false
end

---@private
---@return boolean
function Screen:shouldRun()
  return self.shown and self.app.active
end

function Screen:run()
  self:awaitFrame()
  while self:shouldRun() do
    self.age = self.age + 1
    self:update()
    self:render()
    if self:shouldRun() then -- A pause can arrive in the middle of a frame.
      self:flushGraphics()
    end
    self:awaitFrame()
  end
  self.thread = nil
end

---Sleeps until the next beat. Beats count from the launch, so the time a frame takes never adds up to drift.
---@private
function Screen:awaitFrame()
  local now = midp.System.currentTimeMillis() - self.app.launchTime
  local beat = now * FRAMES_PER_SECOND // 1000 + 1
  midp.Thread.sleep(math.ceil(beat * 1000 / FRAMES_PER_SECOND) - now)
end

---@private
function Screen:render()
  local view = self.view
  local g, labelY = view.graphics, view.height - text.HEIGHT - 1
  self.app.game.world:paint(g)
  self:draw(g)
  -- In full screen the phone hides the soft keys' labels, so the game draws its own.
  if self.leftCommand then
    text.left(g, self.leftCommand:getLabel(), 2, labelY)
  end
  if self.rightCommand then
    text.right(g, self.rightCommand:getLabel(), view.width - 2, labelY)
  end
  view:present()
end

---@param label string
---@param action fun()
function Screen:setLeftKey(label, action)
  self.leftCommand = self:addAction(label, midp.Command.OK, action)
end

---@param label string
---@param action fun()
function Screen:setRightKey(label, action)
  self.rightCommand = self:addAction(label, midp.Command.BACK, action)
end

---@private
---@param label string
---@param commandType integer Decides which soft key the phone gives the command.
---@param action fun()
---@return midp.Command
function Screen:addAction(label, commandType, action)
  local command = midp.Command.new(label, commandType, 1)
  self.actions[command] = action
  self:addCommand(command)
  return command
end

---@param command midp.Command
function Screen:commandAction(command)
  self.actions[command]()
end

---FIRE does the same as the left soft key, or as the right one if that is all there is.
---@param keyCode integer
function Screen:keyPressed(keyCode)
  local command = self.leftCommand or self.rightCommand
  if command and self:getGameAction(keyCode) == midp.Canvas.FIRE then
    self.app.fireHeld = true
    self:commandAction(command)
  end
end

---@param keyCode integer
function Screen:keyReleased(keyCode)
  if self:getGameAction(keyCode) == midp.Canvas.FIRE then
    self.app.fireHeld = false
  end
end

return Screen
