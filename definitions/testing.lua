---@meta _
-- Test scripts
-- luacheck: ignore 111 121

---Groups tests. The body runs at once, and the tests run when the whole file has been read.
---@param name string
---@param body fun()
function describe(name, body) end

---Adds a test. It fails if it raises an error, or if a MIDlet has one that the test does not take.
---@param name string
---@param test fun()
function it(name, test) end

---Adds a test that is skipped. Inside a test, skips the rest of it.
---@param name string?
function pending(name) end

---Runs before each test of this block and of the blocks inside it.
---@param action fun()
function before_each(action) end

---Runs after each test of this block and of the blocks inside it, also after one that failed.
---@param action fun()
function after_each(action) end

---Runs once, before the tests of this block.
---@param action fun()
function setup(action) end

---Runs once, after the tests of this block.
---@param action fun()
function teardown(action) end

---Any other key is a setting, as `--set` takes it.
---@class candybar.LaunchOptions
---@field midlet integer?
---@field properties table<string, any>?
---@field screen string?
---@field seed integer?
---@field fps integer?
---@field [string] any

---Starts a suite on a new phone with empty record stores. `suite` is a path from the test's folder
---or a suite's name.
---@param suite string
---@param options? candybar.LaunchOptions
---@return candybar.TestPhone
function launch(suite, options) end

---Starts the suite that the test file is in.
---@param options? candybar.LaunchOptions
---@return candybar.TestPhone
function launch(options) end

---A phone in a test. Each input lets 50 ms pass; a transition takes only as long as its callbacks.
---@class candybar.TestPhone
local Phone = {}

---@param key string
function Phone:press(key) end

---@param key string
function Phone:release(key) end

---Presses a key, and releases it 50 ms later.
---@param key string
function Phone:tap(key) end

---@param x integer
---@param y integer
function Phone:touch(x, y) end

---@param x integer
---@param y integer
function Phone:drag(x, y) end

---@param x integer
---@param y integer
function Phone:lift(x, y) end

---Picks a command of the shown screen. An error if it has none with that label.
---@param label string
function Phone:command(label) end

---@param text string
function Phone:type(text) end

---Plays an input script, given as its text or as a file name, with times counted from now.
---@param script string
function Phone:play(script) end

---Calls hideNotify, then pauseApp.
function Phone:pause() end

---Calls startApp, then showNotify.
function Phone:resume() end

function Phone:hide() end

function Phone:show() end

---Calls destroyApp(false), which the MIDlet may refuse.
function Phone:close() end

---Calls destroyApp(true).
function Phone:kill() end

---Destroys the MIDlet, and starts it on a new phone with the same record stores.
function Phone:relaunch() end

---@param milliseconds integer
function Phone:advance(milliseconds) end

---Runs until that many more frames have been presented. An error if they do not come.
---@param count integer
function Phone:advanceFrames(count) end

---Runs until the text has been printed, or the function gives a true value. An error after
---`limit` milliseconds, 10,000 by default.
---@param condition string|fun(): any
---@param limit integer?
function Phone:waitFor(condition, limit) end

---@return "paused"|"active"|"destroyed"
function Phone:state() end

---The callbacks so far that have one of these names, in order. With no names: startApp, pauseApp,
---destroyApp, showNotify and hideNotify.
---@param ... string
---@return string[]
function Phone:callbacks(...) end

---The lines that the MIDlet has printed.
---@return string[]
function Phone:output() end

---Takes the uncaught errors so far, which then do not fail the test.
---@return string[]
function Phone:errors() end

---The names of the MIDlet's live threads, and of callbacks that have not returned.
---@return string[]
function Phone:threads() end

---How many timer tasks are scheduled.
---@return integer
function Phone:timers() end

---The bytes in use after a full collection.
---@return integer
function Phone:heap() end

---The labels of the shown screen's commands.
---@return string[]
function Phone:commands() end

---A pixel of the screen, as 0xRRGGBB.
---@param x integer
---@param y integer
---@return integer
function Phone:pixel(x, y) end

---A number that changes when the screen does.
---@return integer
function Phone:screenHash() end

---@return boolean
function Phone:isSounding() end

---Emulated milliseconds since the launch.
---@return integer
function Phone:time() end

---Frames presented since the launch.
---@return integer
function Phone:frames() end

---What the global `assert` of a test script has. Words such as `is`, `are`, `has` and `not` may come
---before a claim, as in `assert.are.equal(1, x)` or `assert.is_not_nil(x)`.
---@class candybar.TestAssert
---@field [string] any
local Assert = {}

---@type candybar.TestAssert
assert = Assert

---@param expected any
---@param actual any
---@param message? string
function Assert.equal(expected, actual, message) end

---Compares tables by what they hold.
---@param expected any
---@param actual any
---@param message? string
function Assert.same(expected, actual, message) end

---@param expected number
---@param actual number
---@param tolerance number
---@param message? string
function Assert.near(expected, actual, tolerance, message) end

---The string matches the Lua pattern.
---@param pattern string
---@param actual string
---@param message? string
function Assert.matches(pattern, actual, message) end

---@param wanted any
---@param list any[]
---@param message? string
function Assert.contains(wanted, list, message) end

---The function raises an error, with this text in it.
---@param action function
---@param text? string
---@param message? string
function Assert.error(action, text, message) end

---@param actual any
---@param message? string
function Assert.truthy(actual, message) end

---@param actual any
---@param message? string
function Assert.falsy(actual, message) end

---The screen equals `golden/NAME.png` beside the test file.
---@param phone candybar.TestPhone
---@param name string
function Assert.screenshot(phone, name) end
