-- Tailwind, a plane shooter. This file is the MIDlet: it follows the lifecycle and switches screens.
--
--   screens/  one GameCanvas for each screen; screen.lua has the thread that drives them
--   world/    the rules, the levels and what happens when things meet
--   actors/   the sprites
--   ui/       text, panels and the status bar

local midp = require "midp"
local Best = require "screens.best"
local Ending = require "screens.ending"
local Help = require "screens.help"
local Intro = require "screens.intro"
local Menu = require "screens.menu"
local Pause = require "screens.pause"
local Play = require "screens.play"
local audio = require "audio"

---@class shooter.App: midp.MIDlet
---@field active boolean True from startApp until pauseApp or destroyApp.
---@field fireHeld boolean Whether the FIRE that led from one screen to the next is still down.
---@field launchTime integer
---@field game shooter.Game
---@field private screens table<string, shooter.Screen>
local App = midp.MIDlet:extend()

---Runs at launch, and again after every pause.
function App:startApp()
  self.active = true
  if not self.screens then
    self:load()
  end
  audio.resume()
  for _, screen in pairs(self.screens) do
    screen:wake()
  end
end

---The shown screen's thread sees the flag and ends.
function App:pauseApp()
  self.active = false
  audio.pause()
end

function App:destroyApp()
  self:pauseApp()
end

---Makes every screen, sprite and player that the game will ever need.
---@private
function App:load()
  self.launchTime = midp.System.currentTimeMillis()
  self.fireHeld = false
  audio.load()
  local play = Play.new(self)
  self.game = play.game
  self.screens = {
    intro = Intro.new(self),
    menu = Menu.new(self),
    help = Help.new(self),
    best = Best.new(self),
    play = play,
    pause = Pause.new(self),
    won = Ending.new(self, true),
    lost = Ending.new(self, false),
  }
  -- The map editor's "Play from here" names a place on the map.
  local startY = tonumber(self:getAppProperty("Candybar-Start-Y"))
  if startY then
    self:startGame(1, startY)
  else
    self:show("intro")
  end
end

---@param name "intro"|"menu"|"help"|"best"|"play"|"pause"|"won"|"lost"
function App:show(name)
  local screen = self.screens[name]
  screen.age = 0
  midp.Display.getDisplay(self):setCurrent(screen)
end

---@param levelNumber integer
---@param startY? number The place on its map to have in the middle of the view, if not its beginning.
function App:startGame(levelNumber, startY)
  self.game:start(levelNumber)
  if startY then
    self.game.world.level:skipTo(self.game.world, startY)
  end
  self:show("play")
end

function App:leaveGame()
  self.game:stop()
  self:show("menu")
end

---A MIDlet that ends itself gets no destroyApp from the phone, so it calls its own.
function App:exit()
  self:destroyApp()
  self:notifyDestroyed()
end

return App
