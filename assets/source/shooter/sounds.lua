-- The shooter's music and effects.

local Effect = require "lib.effect"
local Tune = require "lib.tune"

local title = Tune.new(104, {
  { "trumpet", 84, [[
    d4 - - a4 a4 - - -   | g4 - f#4 g4 a4 - - - | b4 - - a4 g4 - b4 - | a4 - - - - - . . |
    d4 - - a4 a4 - d5 -  | c5 - - b4 g4 - - -   | bb4 - - - c5 - e5 - | d5 - - - - - . . ]] },
  { "strings", 62, [[
    f#3+a3 - - - - - - - | e3+a3 - - - - - - - | g3+b3 - - - - - - -      | e3+a3 - - - - - - - |
    f#3+a3 - - - - - - - | g3+c4 - - - - - - - | f3+bb3 - - - g3+c4 - - - | f#3+a3 - - - - - - - ]] },
  { "bass", 90, [[
    d2 - . d2 d2 - . . | c#2 - . c#2 c#2 - . . | g2 - . g2 g2 - . .   | a2 - . a2 a1 - . . |
    d2 - . d2 d2 - . . | c2 - . c2 c2 - . .    | bb1 - . bb1 c2 - . . | d2 - . a1 d2 - . . ]] },
  { "drums", 62, "kick . snare snare kick . snare . | kick . snare snare kick snare snare snare" },
})

local flight = Tune.new(152, {
  { "brass", 88, [[
    e4 - - b4 - - a4 b4 | g4 - f#4 - e4 - d4 - | e4 - - c5 - - b4 c5   | a4 - - - f#4 - d4 - |
    e4 - - b4 - - a4 b4 | d5 - b4 - g4 - b4 -  | c5 - b4 - a4 - g4 a4  | b4 - - - - - . .    |
    e5 - - - c5 - g4 -  | d5 - - - a4 - f#4 -  | g4 a4 b4 - d5 - b4 -  | e5 - - - b4 - - -   |
    c5 - - e5 - - c5 -  | d5 - - f#5 - - d5 -  | e5 - - - f#5 - e5 -   | d#5 - - - b4 - . .  ]] },
  { "strings", 58, [[
    g3+b3 - - - - - - - | g3+b3 - - - - - - -  | g3+c4 - - - - - - -  | f#3+a3 - - - - - - - |
    g3+b3 - - - - - - - | g3+d4 - - - - - - -  | a3+c4 - - - - - - -  | f#3+b3 - - - - - - - |
    g3+c4 - - - - - - - | a3+d4 - - - - - - -  | b3+d4 - - - - - - -  | b3+e4 - - - - - - -  |
    a3+c4 - - - - - - - | a3+d4 - - - - - - -  | b3+e4 - - - - - - -  | b3+d#4 - - - - - - - ]] },
  { "synthBass", 80, [[
    e2 e2 e3 e2 e2 e3 e2 d2 | e2 e2 e3 e2 e2 e3 e2 d2 | c2 c2 c3 c2 c2 c3 c2 c2 | d2 d2 d3 d2 d2 d3 d2 d2 |
    e2 e2 e3 e2 e2 e3 e2 d2 | g2 g2 g3 g2 g2 g3 g2 g2 | a2 a2 a3 a2 a2 a3 a2 a2 | b1 b1 b2 b1 b1 b2 b1 b1 |
    c2 c2 c3 c2 c2 c3 c2 c2 | d2 d2 d3 d2 d2 d3 d2 d2 | g2 g2 g3 g2 g2 g3 g2 f#2 | e2 e2 e3 e2 e2 e3 e2 e2 |
    a2 a2 a3 a2 a2 a3 a2 a2 | d2 d2 d3 d2 d2 d3 d2 d2 | b1 b1 b2 b1 b1 b2 b1 b1 | b1 b1 b2 b1 b2 a2 g2 f#2 ]] },
  { "drums", 74, "kick hat snare hat kick kick snare hat | kick hat snare hat kick hat snare snare" },
})

local boss = Tune.new(168, {
  { "square", 62, [[
    c5 - - g4 - - ab4 g4 | db5 - - - c5 - . . | c5 - - eb5 - - db5 c5  | f#4 - - - g4 - . .      |
    f5 - - c5 - - db5 c5 | f#5 - - - f5 - . . | eb5 - db5 - c5 - ab4 - | g4 ab4 b4 d5 g5 - . . ]] },
  { "synthBass", 88, [[
    c2 c2 c3 c2 c2 c3 c2 c2 | db2 db2 db3 db2 c2 c3 c2 c2 | c2 c2 c3 c2 c2 c3 c2 c2 | d2 d2 d3 d2 g2 g2 g1 g1 |
    f2 f2 f3 f2 f2 f3 f2 f2 | f#2 f#2 f#3 f#2 f2 f3 f2 f2 | ab2 ab2 ab1 ab2 ab2 ab1 ab2 ab2 |
    g2 g2 g1 g2 g2 f2 eb2 d2 ]] },
  { "drums", 80, "kick+crash hat snare kick kick hat snare hat | kick hat snare kick kick snare tom tom" },
})

return {
  title = title,
  flight = flight,
  boss = boss,
  cleared = Tune.new(170, {
    { "trumpet", 92, "g4 b4 d5 g5 - d5 e5 f#5 g5 - - - - ." },
    { "strings", 76, "g3+d4 - - g3+b3 - - c4+e4 d4+a3 g3+b3+d4 - - - - ." },
  }),
  won = Tune.new(132, {
    { "trumpet", 92, "d4 f#4 a4 d5 - a4 d5 - | e5 - c5 e5 g5 - e5 - | f#5 - - - - - . ." },
    { "strings", 76, "d3+a3+f#4 - - - - - - - | c3+g3+e4 - - - - - - - | d3+a3+d4 - - - - - . ." },
    { "drums", 70, "crash . snare snare kick . snare . | kick . snare . snare . snare snare | crash . . . . . . ." },
  }),
  lost = Tune.new(92, {
    { "trumpet", 80, "b4 - a4 g4 f#4 - d#4 - e4 - - - ." },
    { "strings", 70, "e3+g3 - c3+a3 - b2+f#3 - - - e2+e3+g3 - - - ." },
  }),
  shot = Effect.new(0.07, { "square", 70, 1300, 420 }),
  hit = Effect.new(0.14, { "noise", 40, 5000, 2500 }),
  explosion = Effect.new(0.45, { "noise", 380, 2200, 160 }),
  bomb = Effect.new(0.7, { "noise", 60, 5000 }, { "noise", 1000, 1200, 60 }),
  crash = Effect.new(0.5, { "noise", 140, 3500, 900 }, { "triangle", 160, 500, 90 }, { "noise", 600, 900, 80 }),
  pickup = Effect.new(0.16, { "square", 60, 587 }, { "square", 60, 784 }, { "square", 160, 1175 }),
}
