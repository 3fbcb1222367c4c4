---@meta _
-- 3D: appearances and images

---@class m3g
local m3g = {}

---All that decides how a submesh or a sprite is drawn. Each part may be nil.
---@class m3g.Appearance: m3g.Object3D
local Appearance = {}

---From -63 to 63. Lower layers are drawn first, and within a layer what is opaque.
---@param layer integer
function Appearance:setLayer(layer) end

---@return integer
function Appearance:getLayer() end

---@param fog m3g.Fog?
function Appearance:setFog(fog) end

---@return m3g.Fog?
function Appearance:getFog() end

---@param polygonMode m3g.PolygonMode?
function Appearance:setPolygonMode(polygonMode) end

---@return m3g.PolygonMode?
function Appearance:getPolygonMode() end

---@param compositingMode m3g.CompositingMode?
function Appearance:setCompositingMode(compositingMode) end

---@return m3g.CompositingMode?
function Appearance:getCompositingMode() end

---The index is that of a texture unit, 0 or 1.
---@param index integer
---@param texture m3g.Texture2D?
function Appearance:setTexture(index, texture) end

---@param index integer
---@return m3g.Texture2D?
function Appearance:getTexture(index) end

---Without one there is no lighting, and the vertices' colours show as they are.
---@param material m3g.Material?
function Appearance:setMaterial(material) end

---@return m3g.Material?
function Appearance:getMaterial() end

---@class m3g.Appearance.class: m3g.Appearance
---@field extend fun(self: table): m3g.Appearance|table
m3g.Appearance = {}

---@return m3g.Appearance
function m3g.Appearance.new() end

---@param self m3g.Appearance
function m3g.Appearance.init(self) end

---How a surface answers to light.
---@class m3g.Material: m3g.Object3D
local Material = {}

---The target is AMBIENT, DIFFUSE, EMISSIVE or SPECULAR, or several joined with `|`. Only DIFFUSE
---has alpha. The colour is one number, as 0xAARRGGBB.
---@param target integer
---@param argb integer
function Material:setColor(target, argb) end

---@param target integer
---@return integer
function Material:getColor(target) end

---From 0 to 128. More gives a smaller highlight.
---@param shininess number
function Material:setShininess(shininess) end

---@return number
function Material:getShininess() end

---Whether the vertices' colours take the place of AMBIENT and DIFFUSE.
---@param enable boolean
function Material:setVertexColorTrackingEnable(enable) end

---@return boolean
function Material:isVertexColorTrackingEnabled() end
Material.AMBIENT = 1024
Material.DIFFUSE = 2048
Material.EMISSIVE = 4096
Material.SPECULAR = 8192

---@class m3g.Material.class: m3g.Material
---@field extend fun(self: table): m3g.Material|table
m3g.Material = {}

---@return m3g.Material
function m3g.Material.new() end

---@param self m3g.Material
function m3g.Material.init(self) end

---Without one, triangles are shaded smoothly, and show only where their vertices run anticlockwise.
---@class m3g.PolygonMode: m3g.Object3D
local PolygonMode = {}

---@param mode integer
function PolygonMode:setCulling(mode) end

---@return integer
function PolygonMode:getCulling() end

---Which way the vertices of a front face run.
---@param mode integer
function PolygonMode:setWinding(mode) end

---@return integer
function PolygonMode:getWinding() end

---SHADE_FLAT gives a triangle the colour of its last vertex.
---@param mode integer
function PolygonMode:setShading(mode) end

---@return integer
function PolygonMode:getShading() end

---Whether back faces are lit with their normals reversed.
---@param enable boolean
function PolygonMode:setTwoSidedLightingEnable(enable) end

---@return boolean
function PolygonMode:isTwoSidedLightingEnabled() end

---@param enable boolean
function PolygonMode:setLocalCameraLightingEnable(enable) end

---@return boolean
function PolygonMode:isLocalCameraLightingEnabled() end

---@param enable boolean
function PolygonMode:setPerspectiveCorrectionEnable(enable) end

---@return boolean
function PolygonMode:isPerspectiveCorrectionEnabled() end
PolygonMode.CULL_BACK = 160
PolygonMode.CULL_FRONT = 161
PolygonMode.CULL_NONE = 162
PolygonMode.SHADE_FLAT = 164
PolygonMode.SHADE_SMOOTH = 165
PolygonMode.WINDING_CCW = 168
PolygonMode.WINDING_CW = 169

---@class m3g.PolygonMode.class: m3g.PolygonMode
---@field extend fun(self: table): m3g.PolygonMode|table
m3g.PolygonMode = {}

---@return m3g.PolygonMode
function m3g.PolygonMode.new() end

---@param self m3g.PolygonMode
function m3g.PolygonMode.init(self) end

---How a pixel is tested against the target, and blended with it. Without one, it replaces what is
---farther away.
---@class m3g.CompositingMode: m3g.Object3D
local CompositingMode = {}

---@param mode integer
function CompositingMode:setBlending(mode) end

---@return integer
function CompositingMode:getBlending() end

---From 0 to 1. Pixels with less alpha are left out.
---@param threshold number
function CompositingMode:setAlphaThreshold(threshold) end

---@return number
function CompositingMode:getAlphaThreshold() end

---@param enable boolean
function CompositingMode:setAlphaWriteEnable(enable) end

---@return boolean
function CompositingMode:isAlphaWriteEnabled() end

---@param enable boolean
function CompositingMode:setColorWriteEnable(enable) end

---@return boolean
function CompositingMode:isColorWriteEnabled() end

---@param enable boolean
function CompositingMode:setDepthWriteEnable(enable) end

---@return boolean
function CompositingMode:isDepthWriteEnabled() end

---@param enable boolean
function CompositingMode:setDepthTestEnable(enable) end

---@return boolean
function CompositingMode:isDepthTestEnabled() end

---Moves the depth by `factor` times the triangle's slope, and by `units` of the smallest step. A
---negative offset keeps a decal in front.
---@param factor number
---@param units number
function CompositingMode:setDepthOffset(factor, units) end

---@return number
function CompositingMode:getDepthOffsetFactor() end

---@return number
function CompositingMode:getDepthOffsetUnits() end
CompositingMode.ALPHA = 64
CompositingMode.ALPHA_ADD = 65
CompositingMode.MODULATE = 66
CompositingMode.MODULATE_X2 = 67
CompositingMode.REPLACE = 68

---@class m3g.CompositingMode.class: m3g.CompositingMode
---@field extend fun(self: table): m3g.CompositingMode|table
m3g.CompositingMode = {}

---@return m3g.CompositingMode
function m3g.CompositingMode.new() end

---@param self m3g.CompositingMode
function m3g.CompositingMode.init(self) end

---Fades pixels into a colour with their distance from the camera. A new one is black and LINEAR
---from 0 to 1, so until setLinear it hides all that is farther than 1.
---@class m3g.Fog: m3g.Object3D
local Fog = {}

---@param mode integer
function Fog:setMode(mode) end

---@return integer
function Fog:getMode() end

---Where LINEAR fog begins, and where it hides all.
---@param near number
---@param far number
function Fog:setLinear(near, far) end

---@return number
function Fog:getNearDistance() end

---@return number
function Fog:getFarDistance() end

---For EXPONENTIAL fog.
---@param density number
function Fog:setDensity(density) end

---@return number
function Fog:getDensity() end

---One number, as 0xRRGGBB.
---@param rgb integer
function Fog:setColor(rgb) end

---@return integer
function Fog:getColor() end
Fog.EXPONENTIAL = 80
Fog.LINEAR = 81

---@class m3g.Fog.class: m3g.Fog
---@field extend fun(self: table): m3g.Fog|table
m3g.Fog = {}

---@return m3g.Fog
function m3g.Fog.new() end

---@param self m3g.Fog
function m3g.Fog.init(self) end

---An image on a surface. Its transformation acts on the texture coordinates, which run from 0 to 1
---from the top left.
---@class m3g.Texture2D: m3g.Transformable
local Texture2D = {}

---@param image m3g.Image2D
function Texture2D:setImage(image) end

---@return m3g.Image2D
function Texture2D:getImage() end

---Between mipmap levels, and within one. FILTER_BASE_LEVEL as the first uses no mipmaps.
---@param levelFilter integer
---@param imageFilter integer
function Texture2D:setFiltering(levelFilter, imageFilter) end

---@return integer
function Texture2D:getLevelFilter() end

---@return integer
function Texture2D:getImageFilter() end

---@param wrapS integer
---@param wrapT integer
function Texture2D:setWrapping(wrapS, wrapT) end

---@return integer
function Texture2D:getWrappingS() end

---@return integer
function Texture2D:getWrappingT() end

---How the texture joins the surface's colour. At first it is FUNC_MODULATE.
---@param func integer
function Texture2D:setBlending(func) end

---@return integer
function Texture2D:getBlending() end

---For FUNC_BLEND. One number, as 0xRRGGBB.
---@param rgb integer
function Texture2D:setBlendColor(rgb) end

---@return integer
function Texture2D:getBlendColor() end
Texture2D.FILTER_BASE_LEVEL = 208
Texture2D.FILTER_LINEAR = 209
Texture2D.FILTER_NEAREST = 210
Texture2D.FUNC_ADD = 224
Texture2D.FUNC_BLEND = 225
Texture2D.FUNC_DECAL = 226
Texture2D.FUNC_MODULATE = 227
Texture2D.FUNC_REPLACE = 228
Texture2D.WRAP_CLAMP = 240
Texture2D.WRAP_REPEAT = 241

---@class m3g.Texture2D.class: m3g.Texture2D
---@field extend fun(self: table): m3g.Texture2D|table
m3g.Texture2D = {}

---@param image m3g.Image2D Its sides must be powers of two.
---@return m3g.Texture2D
function m3g.Texture2D.new(image) end

---@param self m3g.Texture2D
---@param image m3g.Image2D
function m3g.Texture2D.init(self, image) end

---The pixels of a texture, a sprite or a background. As bytes they run row by row, with one for
---each channel of the format.
---@class m3g.Image2D: m3g.Object3D
local Image2D = {}

---Changes a rectangle of a mutable image.
---@param x number
---@param y number
---@param width number
---@param height number
---@param image string|integer[]
function Image2D:set(x, y, width, height, image) end

---@return boolean
function Image2D:isMutable() end

---@return integer
function Image2D:getFormat() end

---@return integer
function Image2D:getWidth() end

---@return integer
function Image2D:getHeight() end
Image2D.ALPHA = 96
Image2D.LUMINANCE = 97
Image2D.LUMINANCE_ALPHA = 98
Image2D.RGB = 99
Image2D.RGBA = 100

---@class m3g.Image2D.class: m3g.Image2D
---@field extend fun(self: table): m3g.Image2D|table
m3g.Image2D = {}

---A copy of an image.
---@param format integer
---@param image midp.Image
---@return m3g.Image2D
function m3g.Image2D.new(format, image) end

---A white image that can be changed, and rendered to.
---@param format integer
---@param width integer
---@param height integer
---@return m3g.Image2D
function m3g.Image2D.new(format, width, height) end

---@param format integer
---@param width integer
---@param height integer
---@param image string|integer[]
---@return m3g.Image2D
function m3g.Image2D.new(format, width, height, image) end

---@param format integer
---@param width integer
---@param height integer
---@param image string|integer[] An index for each pixel.
---@param palette string|integer[]
---@return m3g.Image2D
function m3g.Image2D.new(format, width, height, image, palette) end

---@param self m3g.Image2D
---@param format integer
---@param image midp.Image
function m3g.Image2D.init(self, format, image) end

---@param self m3g.Image2D
---@param format integer
---@param width integer
---@param height integer
function m3g.Image2D.init(self, format, width, height) end

---@param self m3g.Image2D
---@param format integer
---@param width integer
---@param height integer
---@param image string|integer[]
function m3g.Image2D.init(self, format, width, height, image) end

---@param self m3g.Image2D
---@param format integer
---@param width integer
---@param height integer
---@param image string|integer[]
---@param palette string|integer[]
function m3g.Image2D.init(self, format, width, height, image, palette) end

---What the viewport is cleared with.
---@class m3g.Background: m3g.Object3D
local Background = {}

---False keeps what has been drawn, in 2D too.
---@param enable boolean
function Background:setColorClearEnable(enable) end

---@return boolean
function Background:isColorClearEnabled() end

---@param enable boolean
function Background:setDepthClearEnable(enable) end

---@return boolean
function Background:isDepthClearEnabled() end

---One number, as 0xAARRGGBB. It starts as black.
---@param argb integer
function Background:setColor(argb) end

---@return integer
function Background:getColor() end

---An RGB or RGBA image, of the same format as the target. It is stretched over the viewport.
---@param image m3g.Image2D?
function Background:setImage(image) end

---@return m3g.Image2D?
function Background:getImage() end

---What lies beside the image: the colour for BORDER, or the image again for REPEAT.
---@param modeX integer
---@param modeY integer
function Background:setImageMode(modeX, modeY) end

---@return integer
function Background:getImageModeX() end

---@return integer
function Background:getImageModeY() end

---The rectangle of the image that fills the viewport. It may reach outside the image.
---@param cropX number
---@param cropY number
---@param width number
---@param height number
function Background:setCrop(cropX, cropY, width, height) end

---@return integer
function Background:getCropX() end

---@return integer
function Background:getCropY() end

---@return integer
function Background:getCropWidth() end

---@return integer
function Background:getCropHeight() end
Background.BORDER = 32
Background.REPEAT = 33

---@class m3g.Background.class: m3g.Background
---@field extend fun(self: table): m3g.Background|table
m3g.Background = {}

---@return m3g.Background
function m3g.Background.new() end

---@param self m3g.Background
function m3g.Background.init(self) end
