---@meta _
-- The display, canvases and commands

---@class midp
local midp = {}

---The phone's screen. It shows one Displayable at a time, and makes its callbacks one after another
---on the event thread.
---@class midp.Display: midp.Object
local Display = {}
midp.Display = Display

Display.LIST_ELEMENT = 1
Display.CHOICE_GROUP_ELEMENT = 2
Display.ALERT = 3

Display.COLOR_BACKGROUND = 0
Display.COLOR_FOREGROUND = 1
Display.COLOR_HIGHLIGHTED_BACKGROUND = 2
Display.COLOR_HIGHLIGHTED_FOREGROUND = 3
Display.COLOR_BORDER = 4
Display.COLOR_HIGHLIGHTED_BORDER = 5

---The MIDlet's display.
---@param midlet midp.MIDlet
---@return midp.Display
function Display.getDisplay(midlet) end

---Shows a screen, soon after this returns. Nil changes nothing.
---@param screen midp.Displayable?
function Display:setCurrent(screen) end

---The screen that was last asked for.
---@return midp.Displayable?
function Display:getCurrent() end

---Runs it on the event thread, after any paint that is pending.
---@param runnable midp.Runnable
function Display:callSerially(runnable) end

---@return boolean
function Display:isColor() end

---@return integer
function Display:numColors() end

---@return integer
function Display:numAlphaLevels() end

---A colour of the phone's theme, as 0xRRGGBB.
---@param specifier integer One of the COLOR constants.
---@return integer
function Display:getColor(specifier) end

---The theme's borders: `Graphics.SOLID` or `Graphics.DOTTED`.
---@param highlighted boolean
---@return integer
function Display:getBorderStyle(highlighted) end

---How wide an icon should be.
---@param imageType integer LIST_ELEMENT, CHOICE_GROUP_ELEMENT or ALERT.
---@return integer
function Display:getBestImageWidth(imageType) end

---How tall an icon should be.
---@param imageType integer LIST_ELEMENT, CHOICE_GROUP_ELEMENT or ALERT.
---@return integer
function Display:getBestImageHeight(imageType) end

---Says whether the phone flashed its backlight.
---@param milliseconds number
---@return boolean
function Display:flashBacklight(milliseconds) end

---Says whether the phone vibrated. 0 stops it.
---@param milliseconds number
---@return boolean
function Display:vibrate(milliseconds) end

---Anything that can fill the screen, between an optional title bar and soft key bar.
---@class midp.Displayable: midp.Object
local Displayable = {}
midp.Displayable = Displayable

---Offers a command on a soft key or in the menu. Adding it twice does nothing.
---@param command midp.Command
function Displayable:addCommand(command) end

---@param command midp.Command?
function Displayable:removeCommand(command) end

---Sets who hears of picked commands. Nil removes the listener.
---@param listener midp.CommandListener?
function Displayable:setCommandListener(listener) end

---@return string?
function Displayable:getTitle() end

---@param title string?
function Displayable:setTitle(title) end

---The width that the screen has to draw in.
---@return integer
function Displayable:getWidth() end

---The height that the title and the soft keys leave.
---@return integer
function Displayable:getHeight() end

---Whether it is current, in the foreground and not under a menu.
---@return boolean
function Displayable:isShown() end

---Callback: the area to draw in has another size.
---@param width integer
---@param height integer
function Displayable:sizeChanged(width, height) end

---An action that the user can pick. Its type hints at where to offer it: BACK, CANCEL, STOP and
---EXIT go to the right soft key.
---@class midp.Command: midp.Object
local Command = {}

Command.SCREEN = 1
Command.BACK = 2
Command.CANCEL = 3
Command.OK = 4
Command.HELP = 5
Command.STOP = 6
Command.EXIT = 7
Command.ITEM = 8

---@return string
function Command:getLabel() end

---@return string?
function Command:getLongLabel() end

---@return integer
function Command:getCommandType() end

---@return integer
function Command:getPriority() end

---@class midp.Command.class: midp.Command
---@field extend fun(self: table): midp.Command|table
midp.Command = {}

---A lower priority is more important.
---@param label string
---@param commandType integer
---@param priority integer
---@return midp.Command
function midp.Command.new(label, commandType, priority) end

---@param self midp.Command
---@param label string
---@param commandType integer
---@param priority integer
function midp.Command.init(self, label, commandType, priority) end

---@param label string
---@param longLabel string?
---@param commandType integer
---@param priority integer
---@return midp.Command
function midp.Command.new(label, longLabel, commandType, priority) end

---@param self midp.Command
---@param label string
---@param longLabel string?
---@param commandType integer
---@param priority integer
function midp.Command.init(self, label, longLabel, commandType, priority) end

---A function, or an object with a `commandAction` method that takes the same arguments.
---@alias midp.CommandListener fun(command: midp.Command, screen: midp.Displayable)|table

---A screen that the MIDlet paints itself, and that gets raw key and pointer events. Extend it.
---@class midp.Canvas: midp.Displayable
local Canvas = {}
midp.Canvas = Canvas

Canvas.UP = 1
Canvas.LEFT = 2
Canvas.RIGHT = 5
Canvas.DOWN = 6
Canvas.FIRE = 8
Canvas.GAME_A = 9
Canvas.GAME_B = 10
Canvas.GAME_C = 11
Canvas.GAME_D = 12

Canvas.KEY_NUM0 = 48
Canvas.KEY_NUM1 = 49
Canvas.KEY_NUM2 = 50
Canvas.KEY_NUM3 = 51
Canvas.KEY_NUM4 = 52
Canvas.KEY_NUM5 = 53
Canvas.KEY_NUM6 = 54
Canvas.KEY_NUM7 = 55
Canvas.KEY_NUM8 = 56
Canvas.KEY_NUM9 = 57
Canvas.KEY_STAR = 42
Canvas.KEY_POUND = 35

---Required callback: draws every pixel within the clip.
---@param g midp.Graphics
function Canvas:paint(g) end

---Callback: the canvas is about to be shown.
function Canvas:showNotify() end

---Callback: the canvas is no longer shown.
function Canvas:hideNotify() end

---Callback: a key went down. `getGameAction` says what its code means in a game.
---@param keyCode integer
function Canvas:keyPressed(keyCode) end

---Callback: a key is being held.
---@param keyCode integer
function Canvas:keyRepeated(keyCode) end

---Callback: a key came up.
---@param keyCode integer
function Canvas:keyReleased(keyCode) end

---Callback: the screen was touched.
---@param x integer
---@param y integer
function Canvas:pointerPressed(x, y) end

---Callback: the touch moved.
---@param x integer
---@param y integer
function Canvas:pointerDragged(x, y) end

---Callback: the touch ended.
---@param x integer
---@param y integer
function Canvas:pointerReleased(x, y) end

---Asks for a call of `paint`, and returns at once. Final.
function Canvas:repaint() end

---Asks for a part of the canvas to be painted.
---Final.
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:repaint(x, y, width, height) end

---Returns once any pending paint is done. Final.
function Canvas:serviceRepaints() end

---Hides or shows the title and the soft key bar.
---@param fullScreen boolean
function Canvas:setFullScreenMode(fullScreen) end

---UP, DOWN, LEFT, RIGHT, FIRE or GAME_A to GAME_D, or 0 for a key with no action.
---@param keyCode integer
---@return integer
function Canvas:getGameAction(keyCode) end

---The code of a key that has this action.
---@param gameAction integer
---@return integer
function Canvas:getKeyCode(gameAction) end

---@param keyCode integer
---@return string
function Canvas:getKeyName(keyCode) end

---@return boolean
function Canvas:hasPointerEvents() end

---@return boolean
function Canvas:hasPointerMotionEvents() end

---@return boolean
function Canvas:hasRepeatEvents() end

---@return boolean
function Canvas:isDoubleBuffered() end

---A canvas for a game loop: it has a buffer of its own, and its keys can be polled.
---@class midp.GameCanvas: midp.Canvas
local GameCanvas = {}

GameCanvas.UP_PRESSED = 0x0002
GameCanvas.LEFT_PRESSED = 0x0004
GameCanvas.RIGHT_PRESSED = 0x0020
GameCanvas.DOWN_PRESSED = 0x0040
GameCanvas.FIRE_PRESSED = 0x0100
GameCanvas.GAME_A_PRESSED = 0x0200
GameCanvas.GAME_B_PRESSED = 0x0400
GameCanvas.GAME_C_PRESSED = 0x0800
GameCanvas.GAME_D_PRESSED = 0x1000

---A new Graphics that draws on the buffer. Its clip is the whole buffer, which is as large as the
---screen even when a title or commands make the canvas smaller.
---@return midp.Graphics
function GameCanvas:getGraphics() end

---The PRESSED bits of the game keys that are down, or have been since the last call.
---@return integer
function GameCanvas:getKeyStates() end

---Waits for the next frame's turn, and shows the buffer if the canvas is shown.
function GameCanvas:flushGraphics() end

---Shows a part of the buffer.
---@param x number
---@param y number
---@param width number
---@param height number
function GameCanvas:flushGraphics(x, y, width, height) end

---Callback: unless it is overridden, it draws the buffer.
---@param g midp.Graphics
function GameCanvas:paint(g) end

---@class midp.GameCanvas.class: midp.GameCanvas
---@field extend fun(self: table): midp.GameCanvas|table
midp.GameCanvas = {}

---With `suppressKeyEvents`, game keys cause no key callbacks.
---@param suppressKeyEvents boolean
---@return midp.GameCanvas
function midp.GameCanvas.new(suppressKeyEvents) end

---@param self midp.GameCanvas
---@param suppressKeyEvents boolean
function midp.GameCanvas.init(self, suppressKeyEvents) end
