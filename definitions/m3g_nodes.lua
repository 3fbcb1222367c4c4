---@meta _
-- 3D: the scene graph

---@class m3g
local m3g = {}

---A node or a texture. A vertex is changed by its matrix, then scaled, turned and translated.
---@class m3g.Transformable: m3g.Object3D
local Transformable = {}
m3g.Transformable = Transformable

---Degrees, anticlockwise as seen from the tip of the axis.
---@param angle number
---@param ax number
---@param ay number
---@param az number
function Transformable:setOrientation(angle, ax, ay, az) end

---Turns about an axis of the parent.
---@param angle number
---@param ax number
---@param ay number
---@param az number
function Transformable:preRotate(angle, ax, ay, az) end

---Turns about an axis of its own.
---@param angle number
---@param ax number
---@param ay number
---@param az number
function Transformable:postRotate(angle, ax, ay, az) end

---An angle in degrees, and its axis.
---@return number angle
---@return number x
---@return number y
---@return number z
function Transformable:getOrientation() end

---@param sx number
---@param sy number
---@param sz number
function Transformable:setScale(sx, sy, sz) end

---Multiplies the scale.
---@param sx number
---@param sy number
---@param sz number
function Transformable:scale(sx, sy, sz) end

---@return number x
---@return number y
---@return number z
function Transformable:getScale() end

---@param tx number
---@param ty number
---@param tz number
function Transformable:setTranslation(tx, ty, tz) end

---Adds to the translation.
---@param tx number
---@param ty number
---@param tz number
function Transformable:translate(tx, ty, tz) end

---@return number x
---@return number y
---@return number z
function Transformable:getTranslation() end

---Sets the matrix. Nil is the identity.
---@param transform m3g.Transform?
function Transformable:setTransform(transform) end

---Copies the matrix into the transform.
---@param transform m3g.Transform
function Transformable:getTransform(transform) end

---Copies the product of all four parts into the transform.
---@param transform m3g.Transform
function Transformable:getCompositeTransform(transform) end

---A part of the scene graph. It has one parent at most.
---@class m3g.Node: m3g.Transformable
local Node = {}
m3g.Node = Node

---False hides its descendants too, and turns a light off.
---@param enable boolean
function Node:setRenderingEnable(enable) end

---False holds for its descendants too.
---@param enable boolean
function Node:setPickingEnable(enable) end

---A camera shows, a light lights and a pick hits a node only if their scopes share a bit. At first
---all bits are set.
---@param scope integer
function Node:setScope(scope) end

---From 0 to 1. It fades the descendants too, where their appearances blend.
---@param alphaFactor number
function Node:setAlphaFactor(alphaFactor) end

---@return boolean
function Node:isRenderingEnabled() end

---@return boolean
function Node:isPickingEnabled() end

---@return integer
function Node:getScope() end

---@return number
function Node:getAlphaFactor() end

---@return m3g.Node?
function Node:getParent() end

---Gives false if the two are not in one tree.
---@param target m3g.Node
---@param transform m3g.Transform
---@return boolean
function Node:getTransformTo(target, transform) end

---Turns this node and its descendants as `setAlignment` has asked. The reference stands in for
---those that are nil there. Final.
---@param reference m3g.Node?
function Node:align(reference) end

---What the Z and Y axes point at: NONE, or the ORIGIN, X_AXIS, Y_AXIS or Z_AXIS of a node.
---@param zRef m3g.Node?
---@param zTarget integer
---@param yRef m3g.Node?
---@param yTarget integer
function Node:setAlignment(zRef, zTarget, yRef, yTarget) end

---The axis is Z_AXIS or Y_AXIS.
---@param axis integer
---@return integer
function Node:getAlignmentTarget(axis) end

---@param axis integer
---@return m3g.Node?
function Node:getAlignmentReference(axis) end
Node.NONE = 144
Node.ORIGIN = 145
Node.X_AXIS = 146
Node.Y_AXIS = 147
Node.Z_AXIS = 148

---A node that has children, which move with it.
---@class m3g.Group: m3g.Node
local Group = {}

---The child must not be a World, and must have no other parent: remove it from there first, or add
---its duplicate.
---@param child m3g.Node
function Group:addChild(child) end

---@param child m3g.Node?
function Group:removeChild(child) end

---@return integer
function Group:getChildCount() end

---@param index integer
---@return m3g.Node
function Group:getChild(index) end

---Whether a mesh or a scaled sprite is at a point of the camera's view, from 0 to 1 from the top
---left. The nearest goes into `ri`.
---@param scope integer
---@param x number
---@param y number
---@param camera m3g.Camera
---@param ri m3g.RayIntersection?
---@return boolean
function Group:pick(scope, x, y, camera, ri) end

---Whether a ray hits a mesh. Its origin and direction are in the group's coordinates.
---@param scope integer
---@param ox number
---@param oy number
---@param oz number
---@param dx number
---@param dy number
---@param dz number
---@param ri m3g.RayIntersection?
---@return boolean
function Group:pick(scope, ox, oy, oz, dx, dy, dz, ri) end

---@class m3g.Group.class: m3g.Group
---@field extend fun(self: table): m3g.Group|table
m3g.Group = {}

---@return m3g.Group
function m3g.Group.new() end

---@param self m3g.Group
function m3g.Group.init(self) end

---The root of a scene. It needs an active camera among its descendants to be rendered.
---@class m3g.World: m3g.Group
local World = {}

---@param background m3g.Background?
function World:setBackground(background) end

---@return m3g.Background?
function World:getBackground() end

---@param camera m3g.Camera
function World:setActiveCamera(camera) end

---@return m3g.Camera?
function World:getActiveCamera() end

---@class m3g.World.class: m3g.World
---@field extend fun(self: table): m3g.World|table
m3g.World = {}

---@return m3g.World
function m3g.World.new() end

---@param self m3g.World
function m3g.World.init(self) end

---Looks along its own negative Z axis, with Y upwards. Call setPerspective or setParallel: a new one
---sees only from -1 to 1 on each axis, without perspective.
---@class m3g.Camera: m3g.Node
local Camera = {}

Camera.GENERIC = 48
Camera.PARALLEL = 49
Camera.PERSPECTIVE = 50

---`fovy` is the height of the view, in the camera's units.
---@param fovy number
---@param aspectRatio number
---@param near number
---@param far number
function Camera:setParallel(fovy, aspectRatio, near, far) end

---`fovy` is the vertical angle of the view, in degrees. Only what lies between `near` and `far`
---shows.
---@param fovy number
---@param aspectRatio number
---@param near number
---@param far number
function Camera:setPerspective(fovy, aspectRatio, near, far) end

---Any projection matrix.
---@param transform m3g.Transform
function Camera:setGeneric(transform) end

---The kind of projection, and its four numbers unless it is GENERIC.
---@return integer kind
---@return number? fovy
---@return number? aspectRatio
---@return number? near
---@return number? far
function Camera:getProjection() end

---Gives the kind of projection, and copies its matrix into the transform.
---@param transform m3g.Transform?
---@return integer
function Camera:getProjection(transform) end

---@class m3g.Camera.class: m3g.Camera
---@field extend fun(self: table): m3g.Camera|table
m3g.Camera = {}

---@return m3g.Camera
function m3g.Camera.new() end

---@param self m3g.Camera
function m3g.Camera.init(self) end

---Lights the meshes that have a Material and normals. A new one is white and DIRECTIONAL, and
---shines along its negative Z axis.
---@class m3g.Light: m3g.Node
local Light = {}

---@param mode integer
function Light:setMode(mode) end

---@return integer
function Light:getMode() end

---Multiplies the colour. It may be above 1, or negative.
---@param intensity number
function Light:setIntensity(intensity) end

---@return number
function Light:getIntensity() end

---One number, as 0xRRGGBB.
---@param rgb integer
function Light:setColor(rgb) end

---@return integer
function Light:getColor() end

---From the axis to the edge of the cone, 0 to 90 degrees.
---@param angle number
function Light:setSpotAngle(angle) end

---@return number
function Light:getSpotAngle() end

---From 0 to 128. More gathers the light at the axis.
---@param exponent number
function Light:setSpotExponent(exponent) end

---@return number
function Light:getSpotExponent() end

---An OMNI or SPOT light is divided by `constant + linear * d + quadratic * d * d` at the distance
---d.
---@param constant number
---@param linear number
---@param quadratic number
function Light:setAttenuation(constant, linear, quadratic) end

---@return number
function Light:getConstantAttenuation() end

---@return number
function Light:getLinearAttenuation() end

---@return number
function Light:getQuadraticAttenuation() end
Light.AMBIENT = 128
Light.DIRECTIONAL = 129
Light.OMNI = 130
Light.SPOT = 131

---@class m3g.Light.class: m3g.Light
---@field extend fun(self: table): m3g.Light|table
m3g.Light = {}

---@return m3g.Light
function m3g.Light.new() end

---@param self m3g.Light
function m3g.Light.init(self) end

---An image at a point of the scene, which always faces the camera. Its transparent pixels are drawn
---opaque unless its Appearance has a CompositingMode with ALPHA blending or an alpha threshold.
---@class m3g.Sprite3D: m3g.Node
local Sprite3D = {}

---@return boolean
function Sprite3D:isScaled() end

---@param appearance m3g.Appearance?
function Sprite3D:setAppearance(appearance) end

---@return m3g.Appearance?
function Sprite3D:getAppearance() end

---@param image m3g.Image2D
function Sprite3D:setImage(image) end

---@return m3g.Image2D
function Sprite3D:getImage() end

---The part of the image that shows. A negative size flips it.
---@param cropX number
---@param cropY number
---@param width number
---@param height number
function Sprite3D:setCrop(cropX, cropY, width, height) end

---@return integer
function Sprite3D:getCropX() end

---@return integer
function Sprite3D:getCropY() end

---@return integer
function Sprite3D:getCropWidth() end

---@return integer
function Sprite3D:getCropHeight() end

---@class m3g.Sprite3D.class: m3g.Sprite3D
---@field extend fun(self: table): m3g.Sprite3D|table
m3g.Sprite3D = {}

---@param scaled boolean Whether it shrinks with distance, or keeps its size in pixels.
---@param image m3g.Image2D
---@param appearance m3g.Appearance? Nil hides it.
---@return m3g.Sprite3D
function m3g.Sprite3D.new(scaled, image, appearance) end

---@param self m3g.Sprite3D
---@param scaled boolean
---@param image m3g.Image2D
---@param appearance m3g.Appearance?
function m3g.Sprite3D.init(self, scaled, image, appearance) end
