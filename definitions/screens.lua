---@meta _
-- Alerts, lists, text boxes and forms

---@class midp
local midp = {}

---@class midp.Display
local Display = {}

---Shows an alert, and then a screen that is no alert.
---@param alert midp.Alert
---@param after midp.Displayable
function Display:setCurrent(alert, after) end

---Shows the form that holds the item, scrolls to it and gives it the focus.
---@param item midp.Item
function Display:setCurrentItem(item) end

---@class midp.Displayable
local Displayable = {}

---@return midp.Ticker?
function Displayable:getTicker() end

---Runs a line of text under the title. Nil removes it.
---@param ticker midp.Ticker?
function Displayable:setTicker(ticker) end

---A line of text that runs across the screen. Screens can share one.
---@class midp.Ticker: midp.Object
local Ticker = {}

---@return string
function Ticker:getString() end

---@param text string
function Ticker:setString(text) end

---@class midp.Ticker.class: midp.Ticker
---@field extend fun(self: table): midp.Ticker|table
midp.Ticker = {}

---@param text string
---@return midp.Ticker
function midp.Ticker.new(text) end

---@param self midp.Ticker
---@param text string
function midp.Ticker.init(self, text) end

---A screen that the phone draws and scrolls.
---@class midp.Screen: midp.Displayable
local Screen = {}
midp.Screen = Screen

---A message that goes away after a while, or when the user picks a command. With a command
---listener, it stays until the listener shows another screen.
---@class midp.Alert: midp.Screen
local Alert = {}

Alert.FOREVER = -2

---The command of an alert that has no other.
---@type midp.Command
Alert.DISMISS_COMMAND = nil

---@return string?
function Alert:getString() end

---@param text string?
function Alert:setString(text) end

---@return midp.Image?
function Alert:getImage() end

---Shows an image in place of the icon of its type.
---@param image midp.Image?
function Alert:setImage(image) end

---@return midp.AlertType?
function Alert:getType() end

---@param alertType midp.AlertType?
function Alert:setType(alertType) end

---@return midp.Gauge?
function Alert:getIndicator() end

---Shows a gauge, which must have no label or command and must not be interactive.
---@param indicator midp.Gauge?
function Alert:setIndicator(indicator) end

---FOREVER if it has several commands or it scrolls, whatever was set.
---@return integer
function Alert:getTimeout() end

---@param milliseconds number Positive, or FOREVER.
function Alert:setTimeout(milliseconds) end

---@return integer
function Alert:getDefaultTimeout() end

---@class midp.Alert.class: midp.Alert
---@field extend fun(self: table): midp.Alert|table
midp.Alert = {}

---@param title string?
---@param text? string
---@param image? midp.Image
---@param alertType? midp.AlertType
---@return midp.Alert
function midp.Alert.new(title, text, image, alertType) end

---@param self midp.Alert
---@param title string?
---@param text? string
---@param image? midp.Image
---@param alertType? midp.AlertType
function midp.Alert.init(self, title, text, image, alertType) end

---The nature of an alert, which gives it a sound and an icon.
---@class midp.AlertType: midp.Object
local AlertType = {}
midp.AlertType = AlertType

---@type midp.AlertType
AlertType.INFO = nil

---@type midp.AlertType
AlertType.WARNING = nil

---@type midp.AlertType
AlertType.ERROR = nil

---@type midp.AlertType
AlertType.ALARM = nil

---@type midp.AlertType
AlertType.CONFIRMATION = nil

---Says whether it played.
---@param display midp.Display
---@return boolean
function AlertType:playSound(display) end

---The members of List and ChoiceGroup. Elements count from 0.
---@class midp.Choices
local Choices = {}

Choices.EXCLUSIVE = 1
Choices.MULTIPLE = 2
Choices.IMPLICIT = 3
Choices.POPUP = 4

Choices.TEXT_WRAP_DEFAULT = 0
Choices.TEXT_WRAP_ON = 1
Choices.TEXT_WRAP_OFF = 2

---@return integer
function Choices:size() end

---@param index integer
---@return string
function Choices:getString(index) end

---@param index integer
---@return midp.Image?
function Choices:getImage(index) end

---Returns the index of the new element.
---@param text string
---@param image? midp.Image
---@return integer
function Choices:append(text, image) end

---@param index integer
---@param text string
---@param image? midp.Image
function Choices:insert(index, text, image) end

---@param index integer
---@param text string
---@param image? midp.Image
function Choices:set(index, text, image) end

---@param index integer
function Choices:delete(index) end

function Choices:deleteAll() end

---@param index integer
---@return boolean
function Choices:isSelected(index) end

----1 if it is empty or MULTIPLE.
---@return integer
function Choices:getSelectedIndex() end

---Only a MULTIPLE choice heeds false.
---@param index integer
---@param selected boolean
function Choices:setSelectedIndex(index, selected) end

---Fills a table, from 1 on, and returns how many are selected.
---@param flags boolean[]
---@return integer
function Choices:getSelectedFlags(flags) end

---Takes a flag for each element, from 1 on.
---@param flags boolean[]
function Choices:setSelectedFlags(flags) end

---@return integer
function Choices:getFitPolicy() end

---Long texts wrap, unless the policy is TEXT_WRAP_OFF.
---@param policy integer
function Choices:setFitPolicy(policy) end

---@param index integer
---@return midp.Font
function Choices:getFont(index) end

---@param index integer
---@param font midp.Font?
function Choices:setFont(index, font) end

---Holds the constants of List and ChoiceGroup.
---@class midp.Choice: midp.Object, midp.Choices
local Choice = {}
midp.Choice = Choice

---A screen of choices. In an IMPLICIT one, picking an element runs the select command.
---@class midp.List: midp.Screen, midp.Choices
local List = {}

---The select command that a list starts with.
---@type midp.Command
List.SELECT_COMMAND = nil

---Also adds the command. After nil, picking runs nothing.
---@param command midp.Command?
function List:setSelectCommand(command) end

---@class midp.List.class: midp.List
---@field extend fun(self: table): midp.List|table
midp.List = {}

---@param title string?
---@param listType integer IMPLICIT, EXCLUSIVE or MULTIPLE.
---@param strings? string[]
---@param images? table<integer, midp.Image>
---@return midp.List
function midp.List.new(title, listType, strings, images) end

---@param self midp.List
---@param title string?
---@param listType integer IMPLICIT, EXCLUSIVE or MULTIPLE.
---@param strings? string[]
---@param images? table<integer, midp.Image>
function midp.List.init(self, title, listType, strings, images) end

---The members of TextBox and TextField. Positions count UTF-16 characters from 0. A change that
---breaks the constraints or passes the maximum size is an IllegalArgumentException.
---@class midp.TextInput
local TextInput = {}

---@return string
function TextInput:getString() end

---@param text string?
function TextInput:setString(text) end

---The same as `getString`.
---@return string
function TextInput:getChars() end

---@param text string?
---@param offset? integer
---@param length? integer
function TextInput:setChars(text, offset, length) end

---@param text string
---@param position integer
function TextInput:insert(text, position) end

---Inserts part of a text.
---@param text string
---@param offset integer
---@param length integer
---@param position integer
function TextInput:insert(text, offset, length, position) end

---@param offset integer
---@param length integer
function TextInput:delete(offset, length) end

---@return integer
function TextInput:size() end

---@return integer
function TextInput:getCaretPosition() end

---@return integer
function TextInput:getMaxSize() end

---Cuts the text short if need be.
---@param maxSize integer
---@return integer
function TextInput:setMaxSize(maxSize) end

---@return integer
function TextInput:getConstraints() end

---Empties a text that does not meet them.
---@param constraints integer
function TextInput:setConstraints(constraints) end

---Sets what the keypad types: "MIDP_LOWERCASE_LATIN", "MIDP_UPPERCASE_LATIN", "IS_LATIN_DIGITS" or
---"UCB_CYRILLIC".
---@param subset string?
function TextInput:setInitialInputMode(subset) end

---A screen that is one text to edit.
---@class midp.TextBox: midp.Screen, midp.TextInput

---@class midp.TextBox.class: midp.TextBox
---@field extend fun(self: table): midp.TextBox|table
midp.TextBox = {}

---@param title string?
---@param text string?
---@param maxSize integer
---@param constraints integer One constraint of TextField, and any of its modifiers.
---@return midp.TextBox
function midp.TextBox.new(title, text, maxSize, constraints) end

---@param self midp.TextBox
---@param title string?
---@param text string?
---@param maxSize integer
---@param constraints integer One constraint of TextField, and any of its modifiers.
function midp.TextBox.init(self, title, text, maxSize, constraints) end

---A screen of items, which count from 0. An item can be in one form at a time.
---@class midp.Form: midp.Screen
local Form = {}

---@return integer
function Form:size() end

---@param index integer
---@return midp.Item
function Form:get(index) end

---Returns the index. A string becomes a StringItem, and an image an ImageItem.
---@param item midp.Item|string|midp.Image
---@return integer
function Form:append(item) end

---@param index integer
---@param item midp.Item
function Form:insert(index, item) end

---@param index integer
---@param item midp.Item
function Form:set(index, item) end

---@param index integer
function Form:delete(index) end

function Form:deleteAll() end

---Sets who hears when the user changes an item.
---@param listener midp.ItemStateListener?
function Form:setItemStateListener(listener) end

---@class midp.Form.class: midp.Form
---@field extend fun(self: table): midp.Form|table
midp.Form = {}

---@param title string?
---@param items? midp.Item[]
---@return midp.Form
function midp.Form.new(title, items) end

---@param self midp.Form
---@param title string?
---@param items? midp.Item[]
function midp.Form.init(self, title, items) end

---A function, or an object whose `itemStateChanged` method takes the item.
---@alias midp.ItemStateListener fun(item: midp.Item)|table
