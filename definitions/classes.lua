---@meta _
-- Classes and exceptions

---@class midp
local midp = {}

---The root of every class. Extend it for classes of your own.
---@class midp.Object
local Object = {}
midp.Object = Object

---Makes an instance, and passes the arguments to its `init`. Call it with a dot. A subclass gives
---the editor its own signature with a line such as `---@field new fun(x: number): Ship`.
---@param ... any
---@return any
function Object.new(...) end

---The constructor. A subclass that has its own calls its parent's first, as in
---`midp.Sprite.init(self, image)`.
---@param ... any
function Object:init(...) end

---Makes a subclass. Call it on a class, with a colon.
---@generic T
---@param self T
---@return T|table
function Object:extend() end

---Whether the object belongs to that class or to a subclass of it.
---@param class midp.Object
---@return boolean
function Object:instanceOf(class) end

---The root of the exceptions. `error(exception)` throws one and `pcall` catches it. Its `tostring`
---has the place where it was made, its class and its message.
---@class midp.Throwable: midp.Object
local Throwable = {}
midp.Throwable = Throwable

---The message, if it has one.
---@return string?
function Throwable:getMessage() end

---The Java name of the class, and the message.
---@return string
function Throwable:toString() end

---Every exception is made with `new(message)`.
---@param message? any
function Throwable:init(message) end

---A failure that a MIDlet is not expected to handle.
---@class midp.Error: midp.Throwable
midp.Error = {}

---The MIDlet has reached its limit of memory or of threads.
---@class midp.OutOfMemoryError: midp.Error
midp.OutOfMemoryError = {}

---A failure that a MIDlet may want to handle.
---@class midp.Exception: midp.Throwable
midp.Exception = {}

---Another thread interrupted a sleep or a join.
---@class midp.InterruptedException: midp.Exception
midp.InterruptedException = {}

---A resource is missing or cannot be read.
---@class midp.IOException: midp.Exception
midp.IOException = {}

---The phone cannot open that URL.
---@class midp.ConnectionNotFoundException: midp.IOException
midp.ConnectionNotFoundException = {}

---Thrown by `startApp` or `destroyApp` to refuse the transition.
---@class midp.MIDletStateChangeException: midp.Exception
midp.MIDletStateChangeException = {}

---A sound cannot be played.
---@class midp.MediaException: midp.Exception
midp.MediaException = {}

---A record store has failed.
---@class midp.RecordStoreException: midp.Exception
midp.RecordStoreException = {}

---The store has no record of that id.
---@class midp.InvalidRecordIDException: midp.RecordStoreException
midp.InvalidRecordIDException = {}

---The quota or the disk is full.
---@class midp.RecordStoreFullException: midp.RecordStoreException
midp.RecordStoreFullException = {}

---There is no store of that name.
---@class midp.RecordStoreNotFoundException: midp.RecordStoreException
midp.RecordStoreNotFoundException = {}

---The store has been closed.
---@class midp.RecordStoreNotOpenException: midp.RecordStoreException
midp.RecordStoreNotOpenException = {}

---A mistake in the program.
---@class midp.RuntimeException: midp.Exception
midp.RuntimeException = {}

---An argument has a value that the method does not take.
---@class midp.IllegalArgumentException: midp.RuntimeException
midp.IllegalArgumentException = {}

---A thread was started twice.
---@class midp.IllegalThreadStateException: midp.IllegalArgumentException
midp.IllegalThreadStateException = {}

---The object cannot do that now.
---@class midp.IllegalStateException: midp.RuntimeException
midp.IllegalStateException = {}

---An index is outside its range.
---@class midp.IndexOutOfBoundsException: midp.RuntimeException
midp.IndexOutOfBoundsException = {}

---An offset or a length is outside an array.
---@class midp.ArrayIndexOutOfBoundsException: midp.IndexOutOfBoundsException
midp.ArrayIndexOutOfBoundsException = {}

---An offset or a length is outside a string.
---@class midp.StringIndexOutOfBoundsException: midp.IndexOutOfBoundsException
midp.StringIndexOutOfBoundsException = {}

---Nil was given where an object is needed.
---@class midp.NullPointerException: midp.RuntimeException
midp.NullPointerException = {}

---The MIDlet is not allowed to do that.
---@class midp.SecurityException: midp.RuntimeException
midp.SecurityException = {}
