local midp = require "midp"
local Art = require "art"
local Overlay = require "overlay"
local Show = require "show"

local Graphics = midp.Graphics
local FRAME_MILLISECONDS = 40
local FRAMES_BEFORE_BARRAGE = 10 -- A key or a finger that stays down this long bursts in every frame.
local NIGHT = 0x141225

---The screen. It is a plain Canvas that a Timer repaints, where the other games have a GameCanvas and a thread.
---@class fireworks.Sky: midp.Canvas
---@field private app fireworks.App
---@field private art fireworks.Art
---@field private show fireworks.Show
---@field private overlay fireworks.Overlay
---@field private switch midp.Command
---@field private timer? midp.Timer
---@field private begun boolean Whether the title has gone.
---@field private heldFrames? integer For how long FIRE or a finger has been down.
---@field private fingerX? integer
---@field private fingerY? integer
local Sky = midp.Canvas:extend()

---@param app fireworks.App
function Sky:init(app)
  midp.Canvas.init(self)
  self:setFullScreenMode(true)
  self.app, self.begun = app, false
  self.art = Art.new(math.min(self:getWidth(), self:getHeight()))
  self.show = Show.new(self.art.sparks)
  self.overlay = Overlay.new(self.art, self.show, self:getWidth(), self:getHeight())
  self.switch = midp.Command.new("Mode", midp.Command.SCREEN, 1)
  self:addCommand(self.switch)
  self:addCommand(midp.Command.new("Exit", midp.Command.EXIT, 1))
  self:setCommandListener(self)
end

---Each frame runs on the event thread, as keys and commands do, so they never meet half way.
function Sky:start()
  self:stop()
  local display = midp.Display.getDisplay(self.app)
  self.timer = midp.Timer.new()
  self.timer:scheduleAtFixedRate(midp.TimerTask.new(function() display:callSerially(self) end), 0, FRAME_MILLISECONDS)
end

function Sky:stop()
  if self.timer then
    self.timer:cancel()
    self.timer = nil
  end
end

---Advances one frame.
function Sky:run()
  if not self.timer or not self:isShown() then
    return
  end
  self.show:update(FRAME_MILLISECONDS)
  if self.heldFrames then
    self.heldFrames = self.heldFrames + 1
    if self.heldFrames > FRAMES_BEFORE_BARRAGE then
      self:burst(self.heldFrames % 4 == 0)
    end
  end
  self.overlay:update(FRAME_MILLISECONDS)
  self:repaint()
end

---Bursts under the finger, or else anywhere between the overlay and the roofs.
---@private
---@param aloud boolean
function Sky:burst(aloud)
  local width, top = self:getWidth(), self.overlay.height
  local height = self:getHeight() - top
  local radius = math.min(width, height) * (0.16 + math.random() * 0.14)
  local x = self.fingerX or width * (0.12 + math.random() * 0.76)
  local y = self.fingerY or top + height * (0.16 + math.random() * 0.42)
  local flew = self.show:burst(x, y, radius)
  if aloud then
    self.app.speaker:play(not flew and "fizzle" or math.random(3) == 1 and "crackle" or "bang")
  end
end

---@private
---@param x? integer
---@param y? integer
function Sky:press(x, y)
  self.begun, self.heldFrames, self.fingerX, self.fingerY = true, 0, x, y
  self:burst(true)
end

---@private
function Sky:letGo()
  self.heldFrames = nil
end

---@param keyCode integer
function Sky:keyPressed(keyCode)
  if self:getGameAction(keyCode) == midp.Canvas.FIRE then
    self:press()
  end
end

---@param keyCode integer
function Sky:keyReleased(keyCode)
  if self:getGameAction(keyCode) == midp.Canvas.FIRE then
    self:letGo()
  end
end

---@param x integer
---@param y integer
function Sky:pointerDragged(x, y)
  self.fingerX, self.fingerY = x, y
end

Sky.pointerPressed, Sky.pointerReleased = Sky.press, Sky.letGo
Sky.hideNotify = Sky.letGo -- A hidden canvas is not told of a release.

---@param command midp.Command
function Sky:commandAction(command)
  print(self.show:summary())
  if command == self.switch then
    self.begun = true
    self.show:nextMode()
    self.app.speaker:play("switch")
  else
    self.app:destroyApp()
    self.app:notifyDestroyed()
  end
end

---@private
---@param g midp.Graphics
---@param line string
---@param top number
---@param colour integer
function Sky:drawCentred(g, line, top, colour)
  self.art:text(g, line, (self:getWidth() - self.art:widthOf(line)) // 2, top, colour)
end

---@param g midp.Graphics
function Sky:paint(g)
  local art, width, height = self.art, self:getWidth(), self:getHeight()
  local tile, skyTop = art.harbour:getWidth(), height - art.harbour:getHeight()
  g:setColor(NIGHT)
  g:fillRect(0, 0, width, skyTop)
  for x = (width - tile) // 2 % tile - tile, width - 1, tile do
    g:drawImage(art.harbour, x, skyTop, Graphics.TOP | Graphics.LEFT)
  end
  self.show:draw(g)

  if self.begun then
    self.overlay:draw(g)
  else
    local top = height // 4
    g:drawImage(art.logo, width // 2, top, Graphics.BOTTOM | Graphics.HCENTER)
    self:drawCentred(g, "TOUCH OR PRESS FIRE", top + 8 * art.scale, 0)
    self:drawCentred(g, "HOLD FOR A BARRAGE", top + 20 * art.scale, 3)
  end
  -- In full screen the phone hides the soft keys' labels.
  art:text(g, "MODE", 2 * art.scale, height - 10 * art.scale, 0)
  art:text(g, "EXIT", width - art:widthOf("EXIT") - 3 * art.scale, height - 10 * art.scale, 0)
end

return Sky
