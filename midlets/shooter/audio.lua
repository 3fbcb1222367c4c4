-- The music and effects in /assets/shooter. Every player is made up front, like the sprites.

local midp = require "midp"

local LOOPS = { title = -1, flight = -1, boss = -1, cleared = 1, won = 1, lost = 1 }
local EFFECTS = { "shot", "hit", "explosion", "bomb", "crash", "pickup" }

local audio = {}

---@type table<string, midp.Player>
local players = {}
---@type midp.Player?
local music
---While the MIDlet is paused, the players that are to start when it resumes.
---@type table<midp.Player, boolean>?
local waiting

function audio.load()
  for name, loops in pairs(LOOPS) do
    players[name] = midp.Manager.createPlayer("/assets/shooter/" .. name .. ".mid")
    players[name]:setLoopCount(loops)
  end
  for _, name in ipairs(EFFECTS) do
    players[name] = midp.Manager.createPlayer("/assets/shooter/" .. name .. ".wav")
  end
  for _, player in pairs(players) do
    player:prefetch()
  end
end

---@param player midp.Player
---@param playing boolean
local function set(player, playing)
  if waiting then -- A pause can arrive in the middle of a frame.
    waiting[player] = playing
  elseif playing then
    player:start()
  else
    player:stop()
  end
end

---Plays from the beginning, even if it is playing already.
---@param name string
function audio.play(name)
  players[name]:setMediaTime(0)
  set(players[name], true)
end

---Changes the music, unless it is that already.
---@param name string
function audio.setMusic(name)
  if players[name] ~= music then
    if music then
      set(music, false)
    end
    music = players[name]
    audio.play(name)
  end
end

function audio.pause()
  waiting = waiting or {}
  for _, player in pairs(players) do
    waiting[player] = waiting[player] or player:getState() == midp.Player.STARTED
    player:stop()
  end
end

function audio.resume()
  local paused = waiting or {}
  waiting = nil
  for player, playing in pairs(paused) do
    set(player, playing)
  end
end

return audio
