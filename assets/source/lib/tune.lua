-- Music written as text, and saved as a Standard MIDI File.
--
-- A part is a row of steps, each an eighth note, with "|" between bars. A step is a note ("f#4", "bb3"),
-- a drum, several of them joined by "+", "-" to hold the last, or "." to rest. A part that is shorter
-- than the longest repeats.

local TICKS_PER_STEP = 48
local PERCUSSION_CHANNEL = 9
local NOTE_OFF, NOTE_ON, CONTROL, PROGRAM, VOLUME = 0x80, 0x90, 0xB0, 0xC0, 7
local SEMITONES = { c = 0, d = 2, e = 4, f = 5, g = 7, a = 9, b = 11 }
local ACCIDENTALS = { [""] = 0, ["#"] = 1, b = -1 }
local DRUMS = { kick = 36, rim = 37, snare = 38, hat = 42, tom = 45, crash = 49, shake = 70 }

---General MIDI's program numbers.
local INSTRUMENTS = {
  celesta = 8, vibraphone = 11, marimba = 12, guitar = 24, upright = 32, bass = 33, synthBass = 38,
  pizzicato = 45, harp = 46, strings = 48, trumpet = 56, brass = 61, clarinet = 71, flute = 73, square = 80,
}

---@class art.Part
---@field [1] string An instrument, or "drums".
---@field [2] integer Its volume, up to 127.
---@field [3] string Its steps.

---@class art.Tune
---@field private tempo integer
---@field private parts art.Part[]
local Tune = {}
Tune.__index = Tune

---@param tempo integer In quarter notes a minute.
---@param parts art.Part[]
---@return art.Tune
function Tune.new(tempo, parts)
  return setmetatable({ tempo = tempo, parts = parts }, Tune)
end

---@param text string
---@return string[]
local function readSteps(text)
  local steps, barLength = {}, nil
  for bar in text:gmatch("[^|]+") do
    local before = #steps
    for step in bar:gmatch("%S+") do
      steps[#steps + 1] = step
    end
    barLength = barLength or #steps
    assert(#steps - before == barLength, "this bar differs in length from the first: " .. bar)
  end
  return steps
end

---@param name string
---@return integer
local function noteNumber(name)
  local letter, accidental, octave = name:match("^([a-g])([#b]?)(%d)$")
  if letter then
    return (tonumber(octave) + 1) * 12 + SEMITONES[letter] + ACCIDENTALS[accidental]
  end
  return assert(DRUMS[name], "neither a note nor a drum: " .. name)
end

---MIDI writes a delay seven bits to a byte, and sets the top bit of all but the last.
---@param ticks integer
---@return string
local function delay(ticks)
  local bytes = string.char(ticks & 0x7F)
  while ticks > 0x7F do
    ticks = ticks >> 7
    bytes = string.char(ticks & 0x7F | 0x80) .. bytes
  end
  return bytes
end

---@param events string
---@param ticksToEnd integer
---@return string
local function track(events, ticksToEnd)
  return "MTrk" .. string.pack(">s4", events .. delay(ticksToEnd) .. "\xFF\x2F\0")
end

---@param part art.Part
---@param channel integer
---@param length integer In steps.
---@return string
local function partTrack(part, channel, length)
  local steps, events, sounding, ticks = readSteps(part[3]), {}, {}, 0
  assert(length % #steps == 0, "this part does not fit the longest a whole number of times: " .. part[1])
  local function send(status, ...)
    events[#events + 1], ticks = delay(ticks) .. string.char(status | channel, ...), 0
  end
  local function silence()
    while #sounding > 0 do
      send(NOTE_OFF, table.remove(sounding), 0)
    end
  end

  send(PROGRAM, channel == PERCUSSION_CHANNEL and 0 or assert(INSTRUMENTS[part[1]], "no instrument " .. part[1]))
  send(CONTROL, VOLUME, part[2])
  for i = 0, length - 1 do
    local step = steps[i % #steps + 1]
    if step ~= "-" then
      silence()
      for name in step:gmatch("[^+.]+") do
        sounding[#sounding + 1] = noteNumber(name)
        send(NOTE_ON, sounding[#sounding], i % 2 == 0 and 100 or 84) -- The beat is stressed.
      end
    end
    ticks = ticks + TICKS_PER_STEP
  end
  silence()
  return track(table.concat(events), ticks)
end

---@param stem string A path without its extension.
function Tune:save(stem)
  local length = 0
  for _, part in ipairs(self.parts) do
    length = math.max(length, #readSteps(part[3]))
  end
  local file <close> = assert(io.open(stem .. ".mid", "wb"))
  assert(file:write("MThd", string.pack(">I4I2I2I2", 6, 1, #self.parts + 1, TICKS_PER_STEP * 2)))
  assert(file:write(track("\0\xFF\x51\3" .. string.pack(">I3", 60000000 // self.tempo), 0)))
  for i, part in ipairs(self.parts) do
    assert(file:write(partTrack(part, part[1] == "drums" and PERCUSSION_CHANNEL or i - 1, length)))
  end
end

return Tune
