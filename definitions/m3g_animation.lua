---@meta _
-- 3D: animation

---@class m3g
local m3g = {}

---Values at points in time. It needs a duration before it is used. Orientations are quaternions
---(x, y, z, w). SLERP and SQUAD do not pick the shorter turn: for that, negate a keyframe whose dot
---product with the one before it is negative.
---@class m3g.KeyframeSequence: m3g.Object3D
local KeyframeSequence = {}

KeyframeSequence.LINEAR = 176
KeyframeSequence.SLERP = 177
KeyframeSequence.SPLINE = 178
KeyframeSequence.SQUAD = 179
KeyframeSequence.STEP = 180
KeyframeSequence.CONSTANT = 192
KeyframeSequence.LOOP = 193

---@return integer
function KeyframeSequence:getComponentCount() end

---@return integer
function KeyframeSequence:getKeyframeCount() end

---@return integer
function KeyframeSequence:getInterpolationType() end

---The times must not fall from one keyframe to the next. An orientation is a quaternion, as x, y, z
---and w.
---@param index integer
---@param time integer
---@param value number[]
function KeyframeSequence:setKeyframe(index, time, value) end

---Its time and its value.
---@param index integer
---@return integer time
---@return number[] value
function KeyframeSequence:getKeyframe(index) end

---The keyframes that are used. If `first` is the greater, the range wraps round.
---@param first integer
---@param last integer
function KeyframeSequence:setValidRange(first, last) end

---@return integer
function KeyframeSequence:getValidRangeFirst() end

---@return integer
function KeyframeSequence:getValidRangeLast() end

---@param duration integer
function KeyframeSequence:setDuration(duration) end

---@return integer
function KeyframeSequence:getDuration() end

---CONSTANT plays it once, and LOOP again after each duration.
---@param mode integer
function KeyframeSequence:setRepeatMode(mode) end

---@return integer
function KeyframeSequence:getRepeatMode() end

---@class m3g.KeyframeSequence.class: m3g.KeyframeSequence
---@field extend fun(self: table): m3g.KeyframeSequence|table
m3g.KeyframeSequence = {}

---@param numKeyframes integer
---@param numComponents integer The numbers in each value.
---@param interpolation integer STEP, LINEAR or SPLINE, or for orientations SLERP or SQUAD.
---@return m3g.KeyframeSequence
function m3g.KeyframeSequence.new(numKeyframes, numComponents, interpolation) end

---@param self m3g.KeyframeSequence
---@param numKeyframes integer
---@param numComponents integer
---@param interpolation integer
function m3g.KeyframeSequence.init(self, numKeyframes, numComponents, interpolation) end

---Ties a sequence to one property of the objects that it is added to. It needs a controller to take
---effect.
---@class m3g.AnimationTrack: m3g.Object3D
local AnimationTrack = {}

---@param controller m3g.AnimationController?
function AnimationTrack:setController(controller) end

---@return m3g.AnimationController?
function AnimationTrack:getController() end

---@return m3g.KeyframeSequence
function AnimationTrack:getKeyframeSequence() end

---@return integer
function AnimationTrack:getTargetProperty() end
AnimationTrack.ALPHA = 256
AnimationTrack.AMBIENT_COLOR = 257
AnimationTrack.COLOR = 258
AnimationTrack.CROP = 259
AnimationTrack.DENSITY = 260
AnimationTrack.DIFFUSE_COLOR = 261
AnimationTrack.EMISSIVE_COLOR = 262
AnimationTrack.FAR_DISTANCE = 263
AnimationTrack.FIELD_OF_VIEW = 264
AnimationTrack.INTENSITY = 265
AnimationTrack.MORPH_WEIGHTS = 266
AnimationTrack.NEAR_DISTANCE = 267
AnimationTrack.ORIENTATION = 268
AnimationTrack.PICKABILITY = 269
AnimationTrack.SCALE = 270
AnimationTrack.SHININESS = 271
AnimationTrack.SPECULAR_COLOR = 272
AnimationTrack.SPOT_ANGLE = 273
AnimationTrack.SPOT_EXPONENT = 274
AnimationTrack.TRANSLATION = 275
AnimationTrack.VISIBILITY = 276

---@class m3g.AnimationTrack.class: m3g.AnimationTrack
---@field extend fun(self: table): m3g.AnimationTrack|table
m3g.AnimationTrack = {}

---@param sequence m3g.KeyframeSequence
---@param property integer
---@return m3g.AnimationTrack
function m3g.AnimationTrack.new(sequence, property) end

---@param self m3g.AnimationTrack
---@param sequence m3g.KeyframeSequence
---@param property integer
function m3g.AnimationTrack.init(self, sequence, property) end

---Turns the time that `animate` is given, the world time, into a time in its tracks' sequences.
---@class m3g.AnimationController: m3g.Object3D
local AnimationController = {}

---In world time. If the two are equal, it is always active.
---@param startTime integer
---@param endTime integer
function AnimationController:setActiveInterval(startTime, endTime) end

---@return integer
function AnimationController:getActiveIntervalStart() end

---@return integer
function AnimationController:getActiveIntervalEnd() end

---Changes the speed from that world time on, with no jump.
---@param speed number
---@param worldTime integer
function AnimationController:setSpeed(speed, worldTime) end

---@return number
function AnimationController:getSpeed() end

---Makes the sequences be at `sequenceTime` at that world time.
---@param sequenceTime number
---@param worldTime integer
function AnimationController:setPosition(sequenceTime, worldTime) end

---@param worldTime integer
---@return number
function AnimationController:getPosition(worldTime) end

---@return integer
function AnimationController:getRefWorldTime() end

---The tracks of one property are multiplied by their weights, and added.
---@param weight number
function AnimationController:setWeight(weight) end

---@return number
function AnimationController:getWeight() end

---@class m3g.AnimationController.class: m3g.AnimationController
---@field extend fun(self: table): m3g.AnimationController|table
m3g.AnimationController = {}

---@return m3g.AnimationController
function m3g.AnimationController.new() end

---@param self m3g.AnimationController
function m3g.AnimationController.init(self) end
