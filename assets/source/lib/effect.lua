-- A sound effect: glides of simple waves, one after another, saved as a WAV file.

local noise = require "lib.noise"

local RATE = 11025
local ATTACK_SAMPLES = 20 -- A wave that starts at full strength clicks.

---Each gives a level from -1 to 1 after so many cycles.
---@type table<string, fun(cycles: number): number>
local WAVES = {
  square = function(cycles) return cycles % 1 < 0.5 and 1 or -1 end,
  triangle = function(cycles) return math.abs(cycles % 1 * 4 - 2) - 1 end,
  noise = function(cycles) return noise.smooth(cycles, 0, 1) * 2 - 1 end,
}

---A glide fades out as it goes.
---@class art.Glide
---@field [1] "square"|"triangle"|"noise"
---@field [2] integer Its length in milliseconds.
---@field [3] number Its first pitch in hertz.
---@field [4] number? Its last, if that differs.

---@class art.Effect
---@field private volume number
---@field private glides art.Glide[]
local Effect = {}
Effect.__index = Effect

---@param volume number From 0 to 1.
---@param ... art.Glide
---@return art.Effect
function Effect.new(volume, ...)
  return setmetatable({ volume = volume, glides = { ... } }, Effect)
end

---@private
---@return string samples Unsigned bytes, of which there is an even number, as RIFF wants.
function Effect:render()
  local samples, cycles = {}, 0
  for _, glide in ipairs(self.glides) do
    local wave, count, from, to = WAVES[glide[1]], glide[2] * RATE // 2000 * 2, glide[3], glide[4] or glide[3]
    for i = 1, count do
      cycles = cycles + from * (to / from) ^ (i / count) / RATE
      local level = wave(cycles) * self.volume * math.min(i / ATTACK_SAMPLES, 1 - i / count)
      samples[#samples + 1] = string.char(math.floor(128.5 + 127 * level))
    end
  end
  return table.concat(samples)
end

---@param stem string A path without its extension.
function Effect:save(stem)
  local format = string.pack("<I2I2I4I4I2I2", 1, 1, RATE, RATE, 1, 8) -- PCM, mono, 8 bits.
  local chunks = string.pack("<c4s4c4s4", "fmt ", format, "data", self:render())
  local file <close> = assert(io.open(stem .. ".wav", "wb"))
  assert(file:write("RIFF", string.pack("<s4", "WAVE" .. chunks)))
end

return Effect
