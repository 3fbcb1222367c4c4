-- `candybar test` runs these on a phone with no window, where a game does the same every time.

describe("The game", function()
  local phone ---@type candybar.TestPhone

  before_each(function()
    phone = launch()
    phone:advanceFrames(1)
  end)

  it("gives the bird a coin that it flies over", function()
    phone:press("UP")
    phone:waitFor("coin 1 of")
  end)

  it("ends when a bat catches the bird, and starts again on FIRE", function()
    phone:press("UP")
    phone:advance(950)
    phone:release("UP")
    phone:waitFor("lost")
    phone:tap("FIRE")
    phone:press("UP")
    phone:advance(500)
    local lines = phone:output()
    assert.matches("^coin 1 of", lines[#lines])
  end)

  it("stands still during a phone call, and goes on after it", function()
    phone:pause()
    phone:advance(100)
    assert.are.same({}, phone:threads())
    phone:resume()
    phone:advanceFrames(10)
  end)

  it("ends on Exit", function()
    phone:command("Exit")
    assert.are.equal("destroyed", phone:state())
  end)
end)
