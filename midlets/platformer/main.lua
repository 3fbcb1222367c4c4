-- Foxglove, a platformer. This file is the MIDlet: it follows the lifecycle and joins the parts.
--
--   ui/       the one canvas with its thread, and the scenes that it shows
--   play/     the rules, the level, the camera and the saved progress
--   sprites/  the fox and all that she meets

local midp = require "midp"
local Game = require "play.game"
local Stage = require "ui.stage"
local scenes = require "ui.scenes"
local sound = require "sound"

local FIRST_LEVEL = "/maps/platformer/level1.tmx"

---@class platformer.App: midp.MIDlet
---@field private stage? platformer.Stage
local App = midp.MIDlet:extend()

---Runs at launch, and again after every pause.
function App:startApp()
  if not self.stage then
    -- The map editor's "Play from here" names a place on the map.
    local x, y = tonumber(self:getAppProperty("Candybar-Start-X")), tonumber(self:getAppProperty("Candybar-Start-Y"))
    local place = x and y and { x = x, y = y } or nil
    local map, column = self:getAppProperty("Candybar-Map"), tonumber(self:getAppProperty("Start-Column"))
    local game = Game.new {
      level = map or FIRST_LEVEL,
      column = column,
      place = place,
      keepsProgress = not (map or column or place),
      logEvents = self:getAppProperty("Log-Events") == "true",
    }
    self.stage = Stage.new(self, game)
    if place then
      game:start()
      self.stage:show(scenes.play)
    end
    midp.Display.getDisplay(self):setCurrent(self.stage)
  end
  sound.setEnabled(true)
  self.stage:setActive(true)
end

function App:pauseApp()
  sound.setEnabled(false)
  if self.stage then
    self.stage:setActive(false)
  end
end

function App:destroyApp()
  self:pauseApp()
end

---A MIDlet that ends itself gets no destroyApp from the phone, so it calls its own.
function App:exit()
  self:destroyApp()
  self:notifyDestroyed()
end

return App
