-- The platformer's music and effects.

local Effect = require "lib.effect"
local Tune = require "lib.tune"

local meadow = Tune.new(138, {
  { "flute", 96, [[
    f5 - a5 f5 c5 - d5 e5 | f5 - g5 a5 - - f5 . | bb5 - a5 g5 d5 - g5 f5 | e5 - c5 - - - . .    |
    f5 - a5 f5 c5 - d5 e5 | f5 - a5 d6 - - a5 . | bb5 a5 g5 - c5 d5 e5 - | f5 - - - . . f5 e5   |
    d5 - f5 - bb5 - - a5  | a5 - f5 - c5 - - .  | d5 e5 f5 g5 - f5 g5 a5 | g5 - - - . . e5 c5   |
    d5 - f5 - bb5 - c6 d6 | c6 - a5 - f5 - d5 - | g5 - bb5 - e5 - g5 -   | f5 - - - . c5 d5 e5 ]] },
  { "marimba", 74, [[
    . a4+c5 . a4+c5 . a4+c5 . f4   | . a4+d5 . a4+d5 . a4+d5 . f4 | . g4+bb4 . g4+bb4 . g4+bb4 . d4 |
    . g4+c5 . g4+c5 . g4+c5 . e4   | . a4+c5 . a4+c5 . a4+c5 . f4 | . a4+d5 . a4+d5 . a4+d5 . f4    |
    . g4+bb4 . g4+bb4 . g4+c5 . e4 | . a4+c5 . a4+c5 . a4+c5 . .  | bb3 f4 bb4 f4 bb3 f4 bb4 f4     |
    a3 f4 a4 f4 a3 f4 a4 f4        | g3 d4 bb4 d4 g3 d4 b4 d4     | c4 e4 g4 e4 c4 e4 g4 e4         |
    bb3 f4 bb4 f4 bb3 f4 bb4 f4    | a3 f4 a4 f4 d4 f4 a4 f4      | g3 d4 bb4 d4 c4 e4 bb4 e4       |
    f4+a4 . c4 . f4+a4 . . . ]] },
  { "upright", 104, [[
    f2 - . . c2 - . .   | d2 - . . a2 - . . | g2 - . . d2 - . . | c2 - . . c2 - e2 - |
    f2 - . . c2 - . .   | d2 - . . a2 - . . | g2 - . . c2 - . . | f2 - c2 - f2 - . . |
    bb1 - . . f2 - . .  | a1 - . . f2 - . . | g2 - . . g2 - . . | c2 - . . g2 - c2 - |
    bb1 - . . f2 - . .  | a1 - . . d2 - . . | g2 - . . c2 - . . | f2 - c2 - f2 - . . ]] },
  { "drums", 60, "kick shake rim shake kick shake rim shake" },
})

local hollow = Tune.new(108, {
  { "vibraphone", 96, [[
    a4 - . e5 - . d5 e5 | c5 - b4 - a4 - . .  | f4 - . c5 - . b4 c5 | g#4 - - - e4 - . .    |
    a4 - . e5 - . a5 g5 | f5 - e5 - d5 - . .  | c5 - a4 - b4 - g#4 - | a4 - - - . . . .     |
    . . f5 e5 f5 - a5 - | . . e5 d#5 e5 - c5 - | . . d5 c5 d5 - f5 - | e5 - - - b4 - . .    |
    . . f5 e5 f5 - a5 - | c6 - b5 - a5 - e5 - | d5 - f5 - e5 - g#4 - | a4 - - - . . . . ]] },
  { "pizzicato", 92, [[
    a2 . e3 . a3 . e3 . | a2 . e3 . a3 . e3 . | f2 . c3 . f3 . c3 . | e2 . b2 . e3 . b2 . |
    a2 . e3 . a3 . e3 . | d3 . a3 . f3 . d3 . | f2 . c3 . e2 . b2 . | a2 . e3 . a2 . . .  |
    d3 . a3 . f3 . a3 . | a2 . e3 . a3 . e3 . | b2 . f3 . d3 . f3 . | e2 . b2 . g#3 . e3 . |
    d3 . a3 . f3 . a3 . | a2 . e3 . c3 . e3 . | d3 . a3 . e2 . b2 . | a2 . e3 . a2 . . . ]] },
  { "drums", 52, "kick . . shake rim . shake . | kick . . shake rim . . rim" },
})

local heights = Tune.new(150, {
  { "clarinet", 96, [[
    b4 - - d5 - - g5 -   | f#5 - - d5 - - a4 - | g4 a4 b4 - e5 - d5 b4 | c5 - - - - - . .     |
    b4 - - d5 - - g5 -   | a5 - - f#5 - - d5 - | e5 - g5 - c5 - e5 -   | d5 - - - - - . .     |
    e5 - e5 f#5 g5 - e5 - | d5 - b4 - f#5 - - - | c5 - c5 d5 e5 - g5 - | d5 - b4 - g4 - - -   |
    a4 b4 c5 - e5 - a5 - | g5 - - e5 - - c5 -  | d5 - g5 - f#5 - a5 -  | g5 - - - - - . . ]] },
  { "guitar", 84, [[
    g3 d4 g4 b3 d4 g4 b3 d4 | f#3 d4 f#4 a3 d4 f#4 a3 d4 | e3 b3 e4 g3 b3 e4 g3 b3 | e3 c4 e4 g3 c4 e4 g3 c4 |
    g3 d4 g4 b3 d4 g4 b3 d4 | f#3 d4 f#4 a3 d4 f#4 a3 d4 | e3 c4 e4 g3 c4 e4 g3 c4 | f#3 d4 f#4 a3 d4 f#4 a3 d4 |
    e3 b3 e4 g3 b3 e4 g3 b3 | f#3 b3 d4 f#3 b3 d4 f#3 b3 | e3 c4 e4 g3 c4 e4 g3 c4 | g3 d4 g4 b3 d4 g4 b3 d4 |
    e3 a3 c4 e3 a3 c4 e3 a3 | e3 c4 e4 g3 c4 e4 g3 c4    | g3 d4 g4 d4 a3 d4 f#4 d4 | g3 d4 g4 b3 g3+d4 - . . ]] },
  { "bass", 96, [[
    g2 - - g2 - - d2 - | d2 - - d2 - - f#2 - | e2 - - e2 - - b1 - | c2 - - c2 - - d2 - |
    g2 - - g2 - - d2 - | d2 - - d2 - - a1 -  | c2 - - c2 - - c2 - | d2 - - d2 - - d#2 - |
    e2 - - e2 - - e2 - | b1 - - b1 - - b1 -  | c2 - - c2 - - c2 - | g2 - - g2 - - b1 - |
    a1 - - a1 - - b1 - | c2 - - c2 - - c2 -  | d2 - - d2 - - d2 - | g2 - d2 - g2 - . . ]] },
  { "drums", 64, "kick hat hat kick snare hat kick hat" },
})

return {
  meadow = meadow,
  hollow = hollow,
  heights = heights,
  cleared = Tune.new(190, {
    { "flute", 104, "c5 f5 a5 g5 - bb5 a5 g5 f5 - c6 - - - ." },
    { "marimba", 92, "f3+a4 . c4+f4 c3+e4 . g4 c3+bb4 . f3+a4 . f2+f4+a4 - - - ." },
  }),
  won = Tune.new(140, {
    { "flute", 104, "f5 g5 a5 c6 - a5 f5 - | bb5 - d6 - c6 bb5 g5 e5 | f5 - a5 - f6 - - ." },
    { "harp", 92, "f3 c4 f4 a4 f3 c4 f4 a4 | bb3 d4 f4 bb4 c4 e4 g4 bb4 | f3 c4 f4 a4 f3+c4+a4 - - ." },
  }),
  lost = Tune.new(112, {
    { "clarinet", 96, "c5 - ab4 f4 g4 - e4 - f4 - - ." },
    { "pizzicato", 92, "f3 . db3 . c3 . c2 . f2 . . ." },
  }),
  jump = Effect.new(0.3, { "triangle", 130, 330, 760 }),
  coin = Effect.new(0.13, { "square", 40, 1047 }, { "square", 40, 1397 }, { "square", 140, 1760 }),
  bump = Effect.new(0.45, { "triangle", 90, 190, 90 }),
  smash = Effect.new(0.45, { "noise", 60, 3800, 1500 }, { "noise", 200, 2000, 300 }),
  stomp = Effect.new(0.4, { "noise", 30, 1500 }, { "triangle", 140, 620, 160 }),
  hit = Effect.new(0.2, { "square", 90, 740, 420 }, { "square", 220, 440, 130 }),
  fall = Effect.new(0.35, { "triangle", 600, 900, 110 }),
  spring = Effect.new(0.4, { "triangle", 60, 220, 140 }, { "triangle", 260, 180, 1100 }),
  pipe = Effect.new(0.4, { "triangle", 120, 200, 400 }, { "triangle", 120, 160, 320 }, { "triangle", 160, 120, 260 }),
  lantern = Effect.new(0.35, { "triangle", 110, 698 }, { "triangle", 320, 1047 }),
  life = Effect.new(0.14,
    { "square", 80, 698 }, { "square", 80, 880 }, { "square", 80, 1047 }, { "square", 260, 1397 }),
}
