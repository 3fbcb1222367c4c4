describe("the stopwatch", function()
  local phone

  before_each(function()
    phone = launch()
    phone:advance(1000)
  end)

  it("has one thread after a quick pause", function()
    phone:pause()
    phone:resume()
    phone:advance(500)
    assert.are.equal(1, #phone:threads())
  end)

  it("stands still while paused", function()
    phone:pause()
    phone:advance(60000)
    phone:resume()
    phone:advanceFrames(2)
    assert.are.equal(0x103050, phone:pixel(15, 10))
    assert.screenshot(phone, "one-second")
  end)
end)
