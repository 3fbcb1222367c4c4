---@meta _
-- Test scripts
-- luacheck: ignore 111 121

---A key, as input scripts name it. The digits are NUM0 to NUM9.
---@alias test.Key "UP"|"DOWN"|"LEFT"|"RIGHT"|"FIRE"|"SOFT1"|"SOFT2"|"STAR"|"POUND"|string

---Groups tests and their hooks.
---@param name string
---@param body fun()
function describe(name, body) end

---A test. It also fails if a MIDlet has an uncaught error that the test did not take.
---@param name string
---@param test fun()
function it(name, test) end

---Lists a test that is not written yet. Inside a test, it skips the rest.
---@param name? string
function pending(name) end

---Runs before each test of the group.
---@param action fun()
function before_each(action) end

---Runs after each test of the group.
---@param action fun()
function after_each(action) end

---Runs once, before the group's tests.
---@param action fun()
function setup(action) end

---Runs once, after the group's tests.
---@param action fun()
function teardown(action) end

---Starts a suite on a fresh phone.
---@param suite string A path from the test's folder, or a suite's name.
---@param options? test.Options
---@return test.Phone
function launch(suite, options) end

---Starts the suite whose folder holds the test.
---@param options? test.Options
---@return test.Phone
function launch(options) end

---How to start a suite. Any other field is a setting, such as `screen` or `seed`.
---@class test.Options
---@field midlet? integer Which MIDlet of the suite, from 1.
---@field properties? table<string, any> Application properties.
---@field [string] any

---A phone that a test drives. Its time passes only within these calls.
---@class test.Phone
local Phone = {}

---@param key test.Key
function Phone:press(key) end

---@param key test.Key
function Phone:release(key) end

---Presses and releases.
---@param key test.Key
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

---Picks a command of the screen that is shown.
---@param label string
function Phone:command(label) end

---@param text string
function Phone:type(text) end

---As an incoming call does: `hideNotify`, then `pauseApp`.
function Phone:pause() end

---`startApp`, then `showNotify`.
function Phone:resume() end

---`hideNotify` alone, as some phones do.
function Phone:hide() end

function Phone:show() end

---`destroyApp(false)`, which the MIDlet may refuse.
function Phone:close() end

---`destroyApp(true)`.
function Phone:kill() end

---Destroys the MIDlet, and starts it again with the same record stores.
function Phone:relaunch() end

---Plays events whose times count from now.
---@param script string An input script or the path of one.
function Phone:play(script) end

---@param milliseconds integer
function Phone:advance(milliseconds) end

---@param count integer
function Phone:advanceFrames(count) end

---Lets time pass until the text has been printed or the function gives true.
---@param condition string|fun(): any
---@param limit? integer In milliseconds; 10,000 unless given.
function Phone:waitFor(condition, limit) end

---@return "active"|"paused"|"destroyed"
function Phone:state() end

---In milliseconds.
---@return integer
function Phone:time() end

---How many have been presented.
---@return integer
function Phone:frames() end

---The lines that the MIDlet has printed.
---@return string[]
function Phone:output() end

---The callbacks so far, in order.
---@param ... string Which to list. With none, those of the lifecycle, `showNotify` and `hideNotify`.
---@return string[]
function Phone:callbacks(...) end

---Takes the MIDlet's uncaught errors, which then no longer fail the test.
---@return string[]
function Phone:errors() end

---The names of the MIDlet's live threads.
---@return string[]
function Phone:threads() end

---How many timer tasks are scheduled.
---@return integer
function Phone:timers() end

---The bytes that the MIDlet holds.
---@return integer
function Phone:heap() end

---The labels of the shown screen's commands.
---@return string[]
function Phone:commands() end

---@return boolean
function Phone:isSounding() end

---A colour of the screen, as 0xRRGGBB.
---@param x integer
---@param y integer
---@return integer
function Phone:pixel(x, y) end

---Equal for equal screens.
---@return integer
function Phone:screenHash() end

---What the global `assert` of a test script has. Words such as `is`, `are`, `has` and `not` may come
---before a claim, as in `assert.are.equal(1, x)` or `assert.is_not_nil(x)`.
---@class test.Assert
---@field [string] any
local Assert = {}

---@type test.Assert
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

---The screen is the golden picture of that name.
---@param phone test.Phone
---@param name string
function Assert.screenshot(phone, name) end
