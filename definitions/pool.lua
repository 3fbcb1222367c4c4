---@meta _
-- Object pools

---@class candybar
local candybar = {}

---Objects that are made once and used again and again, such as bullets. Taking, giving back and
---looping allocate nothing, except when a growing pool grows.
---@class candybar.Pool: midp.Object
local Pool = {}

---Takes a free object and passes it to `renew`, with these arguments. When none is free, a growing
---pool makes one and a fixed pool gives nil.
---@param ... any
---@return any
function Pool:take(...) end

---Passes the object to `destroy` and frees it. Throws IllegalStateException if it is free already,
---and IllegalArgumentException if it is not from this pool.
---@param object any
function Pool:giveBack(object) end

---Gives back every object that is taken.
function Pool:giveBackAll() end

---Loops over the taken objects, in the order in which they were made: `for bullet in pool:each() do`.
---The loop may give back any of them. One that it takes may or may not come up.
---@return fun(): any
function Pool:each() end

---How many objects the pool has made.
---@return integer
function Pool:getSize() end

---@return integer
function Pool:getFreeCount() end

---@return integer
function Pool:getTakenCount() end

---@class candybar.Pool.class: candybar.Pool
---@field extend fun(self: table): candybar.Pool|table
candybar.Pool = {}

---Makes the first `size` objects at once.
---@param options candybar.PoolOptions
---@return candybar.Pool
function candybar.Pool.new(options) end

---@param self candybar.Pool
---@param options candybar.PoolOptions
function candybar.Pool.init(self, options) end

---What a pool holds, and how many.
---@class candybar.PoolOptions
---@field create fun(): any Makes one object.
---@field size? integer How many to make at once. A fixed pool needs it.
---@field growing? boolean Whether an empty pool makes another object. Otherwise it is fixed.
---@field renew? fun(object: any, ...: any) Readies an object that is being taken.
---@field destroy? fun(object: any) Puts away an object that is being given back.
