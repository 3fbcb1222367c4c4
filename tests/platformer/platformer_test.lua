local SUITE = "../../midlets/platformer"
local TICK = 17
local SHELL = 0x7E52A8 -- A beetle's.

-- Columns of the first level.
local BEFORE_BLOCKS, OVER_BEETLE, OVER_PLANT, OVER_PIT, OVER_SECRET_PIPE = 11, 20, 34.5, 46.5, 63.5

---Starts play. Given a column, the fox drops in from the top of it.
local function playing(column, screen)
  local phone = launch(SUITE, { screen = screen, properties = { ["Log-Events"] = "true", ["Start-Column"] = column } })
  phone:advance(500)
  phone:tap("FIRE")
  return phone
end

local function count(phone, event)
  local times = 0
  for _, line in ipairs(phone:output()) do
    times = times + (line == event and 1 or 0)
  end
  return times
end

---Waits for the next such event, and gives its time.
local function timeOf(phone, event, limit)
  local before = count(phone, event)
  phone:waitFor(function() return count(phone, event) > before end, limit)
  return phone:time()
end

local function hold(phone, key, milliseconds)
  phone:play(("0 press %s\n%d release %s"):format(key, milliseconds, key))
end

local function shows(phone, colour, left, top, right, bottom)
  for y = top, bottom do
    for x = left, right do
      if phone:pixel(x, y) == colour then return true end
    end
  end
  return false
end

local function taps(phone, keys)
  for key in keys:gmatch("%S+") do
    phone:tap(key)
    phone:advance(100)
  end
end

local function lastLine(phone)
  return phone:output()[#phone:output()]
end

local function relaunch(phone)
  phone:relaunch()
  phone:advance(500)
end

---Takes the fox to the flag after some time in the level.
local function clearLevel(phone, milliseconds)
  phone:advance(milliseconds)
  phone:call(function(app)
    app.stage.game:gainCoin()
    app.stage.game:reachFlag()
  end)
  phone:advance(500)
end

local function bestSeconds(phone)
  return phone:call(function(app) return app.stage.game.progress.bestTicks["/maps/platformer/level1.tmx"] / 60 end)
end

---Replaces the saved record, and starts again.
local function withRecord(record)
  local phone = launch(SUITE, { screen = "128x128" })
  phone:advance(100)
  phone:call(function(_, content)
    local store = require("midp").RecordStore.openRecordStore("progress", true)
    store:addRecord(content)
    store:closeRecordStore()
  end, record)
  relaunch(phone)
  return phone
end

describe("The platformer's progress", function()
  -- At level 3 with 7 lives, 40 coins, 2 stomps and 90 s played. Levels 1 and 2 took 30 s and 60 s.
  local VERSION_1 = "\1\0\27/maps/platformer/level3.tmx\0\0\0\7\0\0\0\40\0\0\0\2\0\0\21\24"
    .. "\0\27/maps/platformer/level1.tmx\0\0\7\8\0\27/maps/platformer/level2.tmx\0\0\14\16"

  for _, screen in ipairs { "128x128", "240x320" } do
    it("continues after the last flag, and lists the levels, at " .. screen, function()
      local phone = playing(nil, screen)
      clearLevel(phone, 2000)
      assert.screenshot(phone, "cleared-" .. screen)
      relaunch(phone)
      assert.screenshot(phone, "menu-" .. screen)
      taps(phone, "UP FIRE DOWN")
      assert.screenshot(phone, "levels-" .. screen)
      taps(phone, "SOFT2 FIRE")
      assert.equal("Level: Old Brickworks", lastLine(phone))
      assert.equal(1, phone:call(function(app) return app.stage.game.coins end))
    end)
  end

  it("keeps a level's best time, and not its last", function()
    local phone = playing(nil, "128x128")
    clearLevel(phone, 2000)
    for _, attempt in ipairs { { takes = 3000, best = 2 }, { takes = 1000, best = 1 } } do
      relaunch(phone)
      taps(phone, "DOWN FIRE")
      clearLevel(phone, attempt.takes)
      relaunch(phone)
      assert.near(attempt.best, bestSeconds(phone), 0.2)
    end
  end)

  it("opens version 1 of its record, and plays only the levels that were reached", function()
    local phone = withRecord(VERSION_1)
    assert.equal(30, bestSeconds(phone))
    taps(phone, "FIRE")
    assert.equal("Level: Crystal Hollow", lastLine(phone))
    assert.same({ 7, 40 }, phone:call(function(app) return { app.stage.game.lives, app.stage.game.coins } end))
    taps(phone, "SOFT2 SOFT2 UP FIRE DOWN DOWN DOWN FIRE")
    assert.equal("Level: Clover Meadow", lastLine(phone))
  end)

  it("offers no Continue at a level that the game no longer has", function()
    local phone = withRecord((VERSION_1:gsub("level3", "level9")))
    taps(phone, "FIRE")
    assert.equal("Level: Clover Meadow", lastLine(phone))
  end)

  it("leaves a newer or a damaged record as it is, and says so", function()
    for _, record in ipairs { "\2new", VERSION_1:sub(1, -2) } do
      local phone = withRecord(record)
      assert.matches("^Progress cannot be saved", lastLine(phone))
      taps(phone, "FIRE")
      clearLevel(phone, 100)
      assert.same({ record }, phone:records("progress"))
    end
  end)

  it("is not touched by trying a level from a place in it", function()
    local phone = playing(BEFORE_BLOCKS, "128x128")
    clearLevel(phone, 100)
    assert.same({}, phone:stores())
  end)
end)

describe("The platformer", function()
  for _, screen in ipairs { "240x320", "128x128" } do
    it("is won by the script without a hit at " .. screen, function()
      local phone = launch(SUITE, { screen = screen, properties = { ["Log-Events"] = "true" } })
      phone:play("win.txt")
      phone:waitFor("Victory")
      assert.equal(0, count(phone, "hit") + count(phone, "fall"))
      assert.contains("Level: Sunset Heights", phone:output())
      phone:advance(100)
      assert.same({}, phone:threads())
      assert.screenshot(phone, "won-" .. screen)
    end)
  end

  for _, screen in ipairs { "128x128", "176x208", "240x320", "320x240", "480x800" } do
    it("fits its title and its pause screen to " .. screen, function()
      local phone = launch(SUITE, { screen = screen })
      phone:advance(500)
      assert.screenshot(phone, "title-" .. screen)
      phone:tap("FIRE")
      hold(phone, "RIGHT", 600)
      phone:command("Pause")
      phone:advance(100)
      assert.screenshot(phone, "paused-" .. screen)
    end)
  end

  it("breaks a brick from below, and then jumps through the gap", function()
    local phone = playing(BEFORE_BLOCKS)
    phone:advance(1000)
    hold(phone, "RIGHT", 320)
    for _ = 1, 2 do
      phone:advance(300)
      hold(phone, "FIRE", 300)
    end
    assert.same({ 2, 1, 0 }, { count(phone, "jump"), count(phone, "smash"), count(phone, "bump") })
  end)

  it("gives one coin from a crate, which then stays solid", function()
    local phone = playing(BEFORE_BLOCKS)
    phone:advance(1000)
    hold(phone, "RIGHT", 480)
    for _ = 1, 2 do
      phone:advance(300)
      hold(phone, "FIRE", 300)
    end
    assert.same({ 1, 1 }, { count(phone, "coin"), count(phone, "bump") })
  end)

  local function jumpsAgain(firstHeld, secondAt)
    local phone = playing()
    phone:play(("0 press FIRE\n%d release FIRE\n%d press FIRE"):format(firstHeld, secondAt))
    phone:advance(1000)
    return count(phone, "jump") == 2
  end

  it("is down sooner from a tap than from a held key", function()
    assert.is_true(jumpsAgain(50, 500))
    assert.is_false(jumpsAgain(450, 500))
  end)

  it("remembers a jump that is asked for just before landing", function()
    assert.is_true(jumpsAgain(450, 710)) -- A full jump is in the air for 780 ms.
  end)

  it("beats a stomped beetle, and shows it for 1 s", function()
    local phone = playing(OVER_BEETLE, "176x208")
    local stomped = timeOf(phone, "stomp")
    hold(phone, "LEFT", 300)
    local function beetleShows() return shows(phone, SHELL, 70, 148, 140, 166) end
    phone:advance(stomped + 900 - phone:time())
    assert.is_true(beetleShows())
    phone:waitFor(function() return not beetleShows() end)
    assert.near(1000, phone:time() - stomped, 2 * TICK)
    assert.equal(0, count(phone, "hit"))
  end)

  it("is hit by a beetle that walks into her", function()
    local phone = playing(BEFORE_BLOCKS)
    timeOf(phone, "hit")
    assert.equal(0, count(phone, "stomp"))
  end)

  it("is hit by the plant that she lands on", function()
    local phone = playing(OVER_PLANT)
    timeOf(phone, "hit", 1000)
    assert.equal(0, count(phone, "stomp"))
  end)

  it("has 500 ms of grace after a hit", function()
    local phone = playing(OVER_PLANT)
    local first = timeOf(phone, "hit")
    phone:press("LEFT") -- Back into its jaws.
    assert.near(500, timeOf(phone, "hit") - first, TICK)
  end)

  it("ends 2 s after the fifth life, stops its thread, and retries with FIRE", function()
    local phone = playing(OVER_PIT)
    for _ = 1, 4 do timeOf(phone, "fall") end
    local last = timeOf(phone, "fall")
    phone:waitFor("Game over")
    assert.near(2000, phone:time() - last, TICK)
    phone:advance(100)
    assert.same({}, phone:threads())
    assert.screenshot(phone, "lost")
    phone:tap("FIRE")
    assert.same({ "game" }, phone:threads())
    assert.equal(2, count(phone, "Level: Clover Meadow"))
  end)

  it("takes a marked pipe to the coins above", function()
    local phone = playing(OVER_SECRET_PIPE)
    phone:press("DOWN")
    timeOf(phone, "pipe")
    phone:advance(1000)
    hold(phone, "RIGHT", 3000)
    assert.is_true(count(phone, "coin") >= 7)
  end)

  it("carries on from the same moment after a call, with no thread or sound during it", function()
    local phone = playing(OVER_PIT)
    local fell = timeOf(phone, "fall")
    local interval = timeOf(phone, "fall") - fell
    phone:pause()
    phone:advance(5000)
    assert.same({}, phone:threads())
    assert.is_false(phone:isSounding())
    local resumed = phone:time()
    phone:resume()
    assert.near(interval, timeOf(phone, "fall") - resumed, 2 * TICK)
    phone:advance(1500)
    assert.is_true(phone:isSounding())
  end)

  it("looks down while that key is held", function()
    local phone = playing()
    local function cameraY() return phone:call(function(app) return app.stage.camera.y end) end
    phone:advance(500)
    local level = cameraY()
    hold(phone, "DOWN", 800)
    assert.is_true(cameraY() > level + 30)
    phone:advance(1500)
    assert.near(level, cameraY(), 1)
  end)

  it("leaves by way of Pause, Quit and Exit", function()
    local phone = playing()
    for _, label in ipairs { "Pause", "Quit", "Exit" } do
      phone:command(label)
      phone:advance(100)
    end
    assert.equal("destroyed", phone:state())
  end)

  it("starts past its title, at the place that the map editor names", function()
    local beforeTheFlag = { ["Log-Events"] = "true", ["Candybar-Start-X"] = 2590, ["Candybar-Start-Y"] = 250 }
    local phone = launch(SUITE, { properties = beforeTheFlag })
    phone:advance(100)
    assert.same({ "Level: Clover Meadow" }, phone:output())
    phone:press("RIGHT")
    phone:advance(6000)
    assert.equal(1, count(phone, "Level: Old Brickworks"))
  end)
end)
