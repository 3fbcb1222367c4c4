-- A waltz for the evening, and the bangs.

local Effect = require "lib.effect"
local Tune = require "lib.tune"

return {
  waltz = Tune.new(112, {
    { "celesta", 92, [[
      g5 - - - eb5 f5 | g5 - bb5 - g5 -  | ab5 - - - c5 - | f5 - - - . .  |
      f5 - - - d5 eb5 | f5 - ab5 - d5 -  | eb5 - g5 - c6 - | bb5 - - - . . |
      c6 - - - ab5 bb5 | c6 - eb6 - c6 - | bb5 - - - g5 - | eb5 - - - . . |
      f5 - ab5 - c5 - | d5 - f5 - bb4 -  | eb5 - - - - -  | . . . . . . ]] },
    { "harp", 78, [[
      eb3 bb3 eb4 g4 eb4 bb3 | eb3 bb3 eb4 g4 eb4 bb3 | f3 c4 f4 ab4 f4 c4     | f3 c4 f4 ab4 f4 c4     |
      bb2 f3 bb3 d4 bb3 f3   | bb2 f3 ab3 d4 ab3 f3   | c3 g3 c4 eb4 c4 g3     | g2 eb3 bb3 eb4 bb3 eb3 |
      ab2 eb3 ab3 c4 ab3 eb3 | ab2 eb3 ab3 c4 ab3 eb3 | eb3 bb3 eb4 g4 eb4 bb3 | c3 g3 c4 eb4 c4 g3     |
      f3 c4 f4 ab4 f4 c4     | bb2 f3 ab3 d4 ab3 f3   | eb3 bb3 eb4 g4 bb4 g4  | eb3+g4 - - - . . ]] },
  }),
  bang = Effect.new(0.5, { "noise", 30, 5000 }, { "noise", 520, 1100, 90 }),
  crackle = Effect.new(0.4,
    { "noise", 160, 2400, 300 }, { "noise", 30, 5000 }, { "noise", 50, 4000 }, { "noise", 25, 5200 },
    { "noise", 70, 3600 }, { "noise", 30, 5000 }, { "noise", 120, 4200 }),
  fizzle = Effect.new(0.2, { "triangle", 140, 260, 110 }),
  switch = Effect.new(0.3, { "triangle", 60, 622 }, { "triangle", 120, 932 }),
}
