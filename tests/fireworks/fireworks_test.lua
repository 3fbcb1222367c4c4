local SUITE = "../../midlets/fireworks"

local function opened(screen)
  local phone = launch(SUITE, { screen = screen })
  phone:advance(200)
  return phone
end

---Switches to the next mode, and gives the counts of the one that ended.
local function switchMode(phone)
  phone:command("Mode")
  return phone:output()[#phone:output()]
end

local function barrage(phone)
  phone:press("FIRE")
  phone:advance(4000)
  phone:release("FIRE")
end

describe("The fireworks", function()
  it("burst 10 particles for FIRE and 10 for a touch", function()
    local phone = opened()
    phone:tap("FIRE")
    phone:touch(100, 200)
    phone:lift(100, 200)
    assert.equal("no pool: 20 made, 20 fired, 0 duds, 20 in the air", switchMode(phone))
  end)

  it("burst under the finger", function()
    local phone = opened()
    local night = phone:pixel(60, 180)
    phone:touch(60, 180)
    phone:waitFor(function() return phone:pixel(60, 180) ~= night end, 100)
  end)

  for _, case in ipairs { { 975, 10 }, { 1025, 0 } } do
    local wait, alive = table.unpack(case)
    it(("have %d particles %d ms after a burst"):format(alive, wait), function()
      local phone = opened()
      phone:play(("0 tap FIRE\n%d command Mode"):format(wait))
      assert.matches(" " .. alive .. " in the air", phone:output()[1])
    end)
  end

  it("make every particle with no pool, 200 with the fixed one, and what flies at once with the growing one", function()
    local phone = opened()
    barrage(phone)
    local made, fired = switchMode(phone):match("^no pool: (%d+) made, (%d+) fired, 0 duds")
    assert.equal(made, fired)
    assert.is_true(tonumber(made) > 800)
    barrage(phone)
    assert.matches("^fixed pool: 200 made, %d+ fired, [1-9]%d* duds", switchMode(phone))
    barrage(phone)
    assert.matches("^growing pool: 2[56]0 made, %d%d%d fired, 0 duds", switchMode(phone))
    assert.matches("^no pool: 0 made", switchMode(phone))
  end)

  for _, screen in ipairs { "128x128", "240x320", "480x800" } do
    it("fit their title and their graph to " .. screen, function()
      local phone = opened(screen)
      assert.screenshot(phone, "title-" .. screen)
      phone:tap("FIRE")
      phone:advance(400)
      -- The size of the heap depends on the build, so the overlay is checked by its colours.
      local width, height = screen:match("(%d+)x(%d+)")
      local scale = screen == "480x800" and 2 or 1
      local x, y = tonumber(width) - 1, tonumber(height) // 8 + 30 * scale - 1
      for _, colour in ipairs { 0x561830, 0x1D573B, 0x1C4684 } do
        assert.equal(colour, phone:pixel(x, y))
        switchMode(phone)
        phone:advance(400)
      end
    end)
  end

  it("stand still and silent during a call", function()
    local phone = opened()
    phone:tap("FIRE")
    phone:pause()
    phone:advance(5000)
    assert.is_false(phone:isSounding())
    assert.equal(0, phone:timers())
    phone:resume()
    phone:advance(500)
    assert.is_true(phone:isSounding())
    assert.matches("10 in the air", switchMode(phone))
  end)

  it("end with Exit", function()
    local phone = opened()
    phone:tap("SOFT2")
    assert.equal("destroyed", phone:state())
  end)
end)
