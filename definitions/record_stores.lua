---@meta _
-- Record stores

---@class midp
local midp = {}

---Says whether a record belongs in an enumeration. An empty record is nil.
---@alias midp.RecordFilter (fun(record: string?): boolean)|table

---Returns a negative number if the first record comes first, a positive one if the second does.
---@alias midp.RecordOrder (fun(first: string?, second: string?): number)|table

---A function hears of every change. An object has any of `recordAdded`, `recordChanged` and
---`recordDeleted`, which take the same arguments.
---@alias midp.RecordListener fun(store: midp.RecordStore, recordId: integer)|table

---Numbered strings that outlast the MIDlet. Each change is saved before its method returns.
---@class midp.RecordStore: midp.Object
local RecordStore = {}
midp.RecordStore = RecordStore

RecordStore.AUTHMODE_PRIVATE = 0
RecordStore.AUTHMODE_ANY = 1

---Opens one of the suite's stores, or throws RecordStoreNotFoundException. Opening an open store
---gives the same object, which then takes one more close.
---@param name string 1 to 32 characters
---@param createIfNecessary boolean
---@return midp.RecordStore
function RecordStore.openRecordStore(name, createIfNecessary) end

---The same, with the mode that the store gets if it is created.
---@param name string
---@param createIfNecessary boolean
---@param authmode integer
---@param writable boolean
---@return midp.RecordStore
function RecordStore.openRecordStore(name, createIfNecessary, authmode, writable) end

---Opens another suite's store, or throws SecurityException if that is private.
---@param name string
---@param vendorName string
---@param suiteName string
---@return midp.RecordStore
function RecordStore.openRecordStore(name, vendorName, suiteName) end

---Throws RecordStoreException if the store is open.
---@param name string
function RecordStore.deleteRecordStore(name) end

---The names of the suite's stores, oldest first, or nil if it has none.
---@return string[]?
function RecordStore.listRecordStores() end

---The last close drops the listeners, and later use throws RecordStoreNotOpenException.
function RecordStore:closeRecordStore() end

---Says whether other suites may open the store, and whether they may change it.
---@param authmode integer
---@param writable boolean
function RecordStore:setMode(authmode, writable) end

---@return string
function RecordStore:getName() end

---Rises with each change.
---@return integer
function RecordStore:getVersion() end

---@return integer
function RecordStore:getNumRecords() end

---The bytes that the store takes of the suite's quota.
---@return integer
function RecordStore:getSize() end

---The bytes that are left of the suite's quota.
---@return integer
function RecordStore:getSizeAvailable() end

---The phone's date at the last change, in milliseconds since 1970.
---@return integer
function RecordStore:getLastModified() end

---@return integer
function RecordStore:getNextRecordID() end

---Returns the new record's ID. IDs start at 1 and are never used again. Throws
---RecordStoreFullException if the quota or the disk is full.
---@param data string?
---@return integer
function RecordStore:addRecord(data) end

---Adds part of a string. The offset counts from 0.
---@param data string?
---@param offset integer
---@param numBytes integer
---@return integer
function RecordStore:addRecord(data, offset, numBytes) end

---Replaces a record, or throws InvalidRecordIDException.
---@param recordId integer
---@param data string?
function RecordStore:setRecord(recordId, data) end

---Replaces a record with part of a string.
---@param recordId integer
---@param data string?
---@param offset integer
---@param numBytes integer
function RecordStore:setRecord(recordId, data, offset, numBytes) end

---@param recordId integer
function RecordStore:deleteRecord(recordId) end

---Gives nil for an empty record, and throws InvalidRecordIDException for a missing one.
---@param recordId integer
---@return string?
function RecordStore:getRecord(recordId) end

---@param recordId integer
---@return integer
function RecordStore:getRecordSize(recordId) end

---With no comparator, and between equal records, the order is that of the IDs.
---@param filter midp.RecordFilter?
---@param comparator midp.RecordOrder?
---@param keepUpdated boolean? Whether it follows later changes to the store
---@return midp.RecordEnumeration
function RecordStore:enumerateRecords(filter, comparator, keepUpdated) end

---The listener is called after each change, on the thread that made it.
---@param listener midp.RecordListener
function RecordStore:addRecordListener(listener) end

---@param listener midp.RecordListener
function RecordStore:removeRecordListener(listener) end

---A walk over records in either direction. Going past an end throws InvalidRecordIDException.
---@class midp.RecordEnumeration: midp.Object
local RecordEnumeration = {}
midp.RecordEnumeration = RecordEnumeration

---@return integer
function RecordEnumeration:numRecords() end

---@return boolean
function RecordEnumeration:hasNextElement() end

---@return boolean
function RecordEnumeration:hasPreviousElement() end

---At first, the first record.
---@return string?
function RecordEnumeration:nextRecord() end

---At first, the last record.
---@return string?
function RecordEnumeration:previousRecord() end

---@return integer
function RecordEnumeration:nextRecordId() end

---@return integer
function RecordEnumeration:previousRecordId() end

---Goes back to before the first step.
function RecordEnumeration:reset() end

---Filters and sorts the store again, and resets.
function RecordEnumeration:rebuild() end

---Turning it on rebuilds.
---@param keepUpdated boolean
function RecordEnumeration:keepUpdated(keepUpdated) end

---@return boolean
function RecordEnumeration:isKeptUpdated() end

---Later use throws IllegalStateException.
function RecordEnumeration:destroy() end

---What a comparator returns.
---@class midp.RecordComparator: midp.Object
local RecordComparator = {}
midp.RecordComparator = RecordComparator

RecordComparator.PRECEDES = -1
RecordComparator.EQUIVALENT = 0
RecordComparator.FOLLOWS = 1
