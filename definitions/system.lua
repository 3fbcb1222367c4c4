---@meta _
-- Threads, timers and the system

---@class midp
local midp = {}

---A function, or an object with a `run` method.
---@alias midp.Runnable fun()|table

---A thread. Threads take turns: one runs until it sleeps, yields, joins or flushes.
---@class midp.Thread: midp.Object
local Thread = {}

Thread.MIN_PRIORITY = 1
Thread.NORM_PRIORITY = 5
Thread.MAX_PRIORITY = 10

---The thread that is running.
---@return midp.Thread
function Thread.currentThread() end

---Waits on the phone's clock. Throws InterruptedException.
---@param milliseconds number
function Thread.sleep(milliseconds) end

---Lets the other threads run. It takes 1 ms.
function Thread.yield() end

---How many of the MIDlet's threads are alive.
---@return integer
function Thread.activeCount() end

---Calls `run` on the new thread. Throws IllegalThreadStateException the second time.
function Thread:start() end

---Callback: the thread's work. Unless it is overridden, it runs the target.
function Thread:run() end

---Ends the thread's current or next `sleep` or `join` with InterruptedException.
function Thread:interrupt() end

---Waits until the thread has ended. Final.
function Thread:join() end

---Whether it has started and not yet ended. Final.
---@return boolean
function Thread:isAlive() end

---Final.
---@return string
function Thread:getName() end

---Final.
---@return integer
function Thread:getPriority() end

---Final.
---@param priority integer From MIN_PRIORITY to MAX_PRIORITY.
function Thread:setPriority(priority) end

---@class midp.Thread.class: midp.Thread
---@field extend fun(self: table): midp.Thread|table
midp.Thread = {}

---A thread that will run `target`, or else its own `run` method.
---@param target? midp.Runnable
---@param name? string
---@return midp.Thread
function midp.Thread.new(target, name) end

---@param self midp.Thread
---@param target? midp.Runnable
---@param name? string
function midp.Thread.init(self, target, name) end

---@param name string
---@return midp.Thread
function midp.Thread.new(name) end

---@param self midp.Thread
---@param name string
function midp.Thread.init(self, name) end

---Work for a Timer. A task can be scheduled once.
---@class midp.TimerTask: midp.Object
local TimerTask = {}

---Required callback: the work, on the timer's thread.
function TimerTask:run() end

---Stops the task. Says whether that kept it from running again.
---@return boolean
function TimerTask:cancel() end

---When its latest run was due, on the clock of `System.currentTimeMillis`.
---@return integer
function TimerTask:scheduledExecutionTime() end

---@class midp.TimerTask.class: midp.TimerTask
---@field extend fun(self: table): midp.TimerTask|table
midp.TimerTask = {}

---@param run? fun(task: midp.TimerTask) Takes the place of a run method.
---@return midp.TimerTask
function midp.TimerTask.new(run) end

---@param self midp.TimerTask
---@param run? fun(task: midp.TimerTask)
function midp.TimerTask.init(self, run) end

---Runs tasks later, one at a time, on a thread of its own. Times are in milliseconds.
---@class midp.Timer: midp.Object
local Timer = {}

---Runs the task after `delay`, and then, if there is a `period`, that long after each run began.
---Throws IllegalStateException for a used task or a cancelled timer.
---@param task midp.TimerTask|fun()
---@param delay number
---@param period? number
function Timer:schedule(task, delay, period) end

---As `schedule`, but late runs are caught up on, so that the rate holds.
---@param task midp.TimerTask|fun()
---@param delay number
---@param period number
function Timer:scheduleAtFixedRate(task, delay, period) end

---Drops every task. The timer cannot be used again.
function Timer:cancel() end

---@class midp.Timer.class: midp.Timer
---@field extend fun(self: table): midp.Timer|table
midp.Timer = {}

---@return midp.Timer
function midp.Timer.new() end

---@param self midp.Timer
function midp.Timer.init(self) end

---The clock and the phone's properties.
---@class midp.System: midp.Object
local System = {}
midp.System = System

---Milliseconds since 1970 on the phone's clock.
---@return integer
function System.currentTimeMillis() end

---A property of the phone, such as "microedition.platform".
---@param key string
---@return string?
function System.getProperty(key) end

---Collects garbage now.
function System.gc() end
