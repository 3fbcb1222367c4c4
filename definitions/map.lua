---@meta _
-- Maps

---@class candybar
local candybar = {}

---A level: TiledLayers to draw and collide with, objects and properties. A layer is asked for by
---its name, or as "group/name" where names repeat. A name that matches none is an
---IllegalArgumentException.
---@class candybar.Map: midp.Object
local Map = {}
candybar.Map = Map

---Reads a Tiled map, TMX or JSON. Throws IOException with the file, the line and the cause.
---@param path string
---@return candybar.Map
function Map.load(path) end

---Reads a file of tile numbers as a map of one layer.
---@param path string
---@param options candybar.GridOptions
---@return candybar.Map
function Map.loadGrid(path, options) end

---As `loadGrid`, with the numbers in a string.
---@param text string
---@param options candybar.GridOptions
---@return candybar.Map
function Map.parseGrid(text, options) end

---Appends the tile and image layers that Tiled shows, in Tiled's order and behind what the manager
---already holds.
---@param layers midp.LayerManager
function Map:appendTo(layers) end

---The left edge in pixels. It is 0 unless the map is infinite.
---@return integer
function Map:getX() end

---The top edge in pixels. It is 0 unless the map is infinite.
---@return integer
function Map:getY() end

---In pixels.
---@return integer
function Map:getWidth() end

---In pixels.
---@return integer
function Map:getHeight() end

---@return integer
function Map:getColumns() end

---@return integer
function Map:getRows() end

---@return integer
function Map:getTileWidth() end

---@return integer
function Map:getTileHeight() end

---The custom properties of the map itself.
---@return candybar.Properties
function Map:getProperties() end

---A tile or image layer, or with no name the first. One that is hidden in Tiled is not drawn, but
---still collides.
---@param name? string
---@return midp.TiledLayer
function Map:getLayer(name) end

---Every layer of any kind, from the back to the front.
---@return candybar.MapLayer[]
function Map:getLayers() end

---@param name string
---@return boolean
function Map:hasLayer(name) end

---@param name string
---@return candybar.Properties
function Map:getLayerProperties(name) end

---The objects of the whole map, or of one layer or group, in the file's order.
---@param layerName? string
---@return candybar.MapObject[]
function Map:getObjects(layerName) end

---The tile that a cell holds now. Throws IndexOutOfBoundsException outside the layer.
---@param layer string|midp.TiledLayer
---@param column number
---@param row number
---@return candybar.Tile?
function Map:getTile(layer, column, row) end

---The properties of a cell's tile. An empty cell has none.
---@param layer string|midp.TiledLayer
---@param column number
---@param row number
---@return candybar.Properties
function Map:getTileProperties(layer, column, row) end

---What `getCell` gives and `setCell` takes for a tile. It is negative if the tile is animated.
---@param layer string|midp.TiledLayer
---@param id integer Tiled's id of the tile.
---@param tileset? string Its tileset's name, if the map has several.
---@return integer
function Map:getTileNumber(layer, id, tileset) end

---A tile's picture, from which to make a Sprite.
---@param id integer Tiled's id of the tile.
---@param tileset? string Its tileset's name, if the map has several.
---@return midp.Image
function Map:getTileImage(id, tileset) end

---Custom properties by name. A colour is its 0xAARRGGBB value, an object is its id, a file is its
---path from the suite's root, and a class or a list is a table.
---@alias candybar.Properties table<string, any>

---An object that was placed on a map.
---@class candybar.MapObject
---@field id integer
---@field name string
---@field type string Its class in Tiled.
---@field layer string The name of its layer.
---@field x number The left edge, as drawn.
---@field y number The top edge, as drawn.
---@field width number
---@field height number
---@field rotation number In degrees, clockwise.
---@field visible boolean Whether it, its layer and its groups all are.
---@field shape "rectangle"|"ellipse"|"capsule"|"point"|"polygon"|"polyline"|"text"|"tile"
---@field properties candybar.Properties
---@field points? { x: number, y: number }[] The corners of a polygon or a polyline, from x, y.
---@field text? string What a text object says.
---@field tile? candybar.Tile What a tile object shows.

---A layer of a map.
---@class candybar.MapLayer
---@field name string
---@field kind "tiles"|"image"|"objects"|"group"
---@field type string Its class in Tiled.
---@field visible boolean
---@field parallaxX number
---@field parallaxY number
---@field properties candybar.Properties
---@field layer? midp.TiledLayer What a tile or image layer became.

---A tile of a tileset, as a cell or an object uses it.
---@class candybar.Tile
---@field id integer Tiled's id, from 0.
---@field tileset string The name of its tileset.
---@field type string Its class in Tiled.
---@field properties candybar.Properties
---@field flipX boolean
---@field flipY boolean
---@field flipDiagonal boolean

---How to read a grid of numbers.
---@class candybar.GridOptions
---@field tileset string The path of an image, from the grid's folder or from the root.
---@field tileWidth integer
---@field tileHeight? integer The same as the width unless given.
---@field firstTile? 0|1 MIDP counts from 1 and Tiled's CSV from 0. Needed where the numbers fit both.
---@field columns? integer The length of a row, for numbers whose line breaks mean nothing.
