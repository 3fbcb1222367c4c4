local midp = require "midp"
local Art = require "art"
local Overlay = require "overlay"
local Show = require "show"

local Graphics = midp.Graphics
-- In milliseconds. FIRE or a finger that stays down begins a barrage, which needs 250 particles at once.
local FRAME, LONGEST_FRAME, BARRAGE_DELAY, BARRAGE_GAP = 20, 200, 400, 40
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
---@field private frameTime integer When the last frame was.
---@field private framePending boolean
---@field private untilBurst? integer While FIRE or a finger is down, the milliseconds until the next burst.
---@field private fingerX? integer
---@field private fingerY? integer
local Sky = midp.Canvas:extend()

---@param app fireworks.App
function Sky:init(app)
  midp.Canvas.init(self)
  self:setFullScreenMode(true)
  self.app, self.begun, self.framePending = app, false, false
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
  self.timer, self.frameTime = midp.Timer.new(), midp.System.currentTimeMillis()
  self.timer:scheduleAtFixedRate(midp.TimerTask.new(function()
    if not self.framePending then -- A slow screen skips frames rather than queueing them.
      self.framePending = true
      midp.Display.getDisplay(self.app):callSerially(self)
    end
  end), 0, FRAME)
end

function Sky:stop()
  if self.timer then
    self.timer:cancel()
    self.timer = nil
  end
end

---Advances one frame.
function Sky:run()
  local now = midp.System.currentTimeMillis()
  local elapsed = math.min(now - self.frameTime, LONGEST_FRAME)
  self.frameTime, self.framePending = now, false
  if not self.timer or not self:isShown() then
    return
  end
  self.show:update(elapsed)
  self.untilBurst = self.untilBurst and self.untilBurst - elapsed
  while self.untilBurst and self.untilBurst <= 0 do
    self.untilBurst = self.untilBurst + BARRAGE_GAP
    self:burst(math.random(4) == 1)
  end
  self.overlay:update(elapsed)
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
  self.begun, self.untilBurst, self.fingerX, self.fingerY = true, BARRAGE_DELAY, x, y
  self:burst(true)
end

---@private
function Sky:letGo()
  self.untilBurst = nil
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
