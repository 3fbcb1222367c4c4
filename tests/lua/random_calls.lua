-- Makes seeded random calls of library functions, and returns a line for each with its outcome.
math.randomseed(9)
local lines = {}

local function pick(choices) return choices[math.random(#choices)] end

local function join(choices, most)
  local parts = {}
  for i = 1, math.random(0, most) do parts[i] = pick(choices) end
  return table.concat(parts)
end

local function describe(...)
  local words = {}
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    local isPlain = type(value) ~= "table" and type(value) ~= "function"
    words[i] = isPlain and ("%q"):format(value) or type(value)
  end
  return table.concat(words, " ")
end

-- The releases of Lua word some errors differently.
local function outcome(succeeded, ...)
  if succeeded then return describe(...) end
  return (...):match("bad argument") or (...):match("invalid %a+ %a+") or (...):match("[^:]*$")
end

local function try(name, call, ...)
  lines[#lines + 1] = name .. " " .. describe(...) .. ": " .. outcome(pcall(call, ...))
end

local function allMatches(...)
  local found = {}
  for a, b in string.gmatch(...) do found[#found + 1] = describe(a, b) end
  return table.concat(found, ",")
end

local letters = { "a", "a", "a", "b", "b", "A", "1", " ", "(", ")", "-", "]", "%", "^", "\0", "\200" }
local items = {
  "a", "a", "b", ".", ".", "*", "*", "+", "-", "?", "(", ")", "()", "(a*)", "(.)", "(.-)", "^", "$",
  "%", "%a", "%D", "%s", "%W", "%p", "%%", "%1", "%2", "%0", "%b()", "%baa", "%b", "%f[%w]", "%f[^a]",
  "%f", "[ab]", "[^a]", "[a-", "[%a-]", "[]]", "[^]]", "[0-a]", "[", "]", "\0", "[\127-\255]",
}
local replacements = {
  "", "x", "%0", "<%1>", "%2%1", "%%", "%", "%x", 7,
  { a = "A", b = false, [1] = 5, A = {} }, function(a, b) return b or a == "a" and "!" end,
}
for _ = 1, 6000 do
  local subject, pattern = join(letters, 8), join(items, 4)
  local position = math.random(2) == 1 and math.random(-10, 10) or nil
  try("find", string.find, subject, pattern, position, math.random(8) == 1)
  try("match", string.match, subject, pattern, position)
  try("gmatch", allMatches, subject, pattern, position)
  try("gsub", string.gsub, subject, pattern, pick(replacements), position)
end

-- These are well formed, and long enough to go back into captures.
local pieces = {
  "a", "b", "a*", "b+", ".-", ".?", "[ab]*", "(a*)", "(.-)", "((a?)b*)", "(.+(b-))", "()", "%f[b]", "%bab",
}
for _ = 1, 2000 do
  local pattern = "(.?)" .. join(pieces, 5) .. pick { "", "$", "%1", "b" }
  try("backtrack", string.find, join({ "a", "a", "b", "c" }, 12), pattern)
end

local everyByte = ""
for code = 0, 255 do everyByte = everyByte .. string.char(code) end
for letter in ("acdglpsuwxzACDGLPSUWXZqQ"):gmatch(".") do
  try("class", function(class) return everyByte:gsub(class, "") end, "%" .. letter)
end
try("long", string.find, ("ab"):rep(300) .. "c", "bc", 5)
try("long", string.find, ("ab"):rep(300), "bc")
try("deep", string.find, ("a"):rep(300), ("a?"):rep(300))
try("captures", string.find, "a", ("()"):rep(33))

local function onList(call)
  return function(length, ...)
    local list = { table.unpack({ 10, 20, 30, 40 }, 1, length) }
    local result = call(list, ...)
    return result, table.unpack(list, -3, 10)
  end
end
for _ = 1, 500 do
  local length, a, b, c = math.random(0, 4), math.random(-1, 6), math.random(-1, 6), math.random(-1, 6)
  try("append", onList(table.insert), length, a)
  try("insert", onList(table.insert), length, a, b)
  try("pop", onList(table.remove), length)
  try("remove", onList(table.remove), length, a)
  try("move", onList(table.move), length, a, b, c)
  try("rep", string.rep, join(letters, 1), a, join(letters, 1))
end
local function longMove(first, last, to, isToAnother)
  local list, sum = {}, 0
  for i = 1, 9000 do list[i] = i end
  for i, value in pairs(table.move(list, first, last, to, isToAnother and {} or nil)) do sum = sum + i * value end
  return sum
end
for _, to in ipairs { -5, 99, 100, 101, 7000, 9500, math.maxinteger - 7900, math.maxinteger - 7899 } do
  try("long move", longMove, 100, 8000, to, false)
  try("long move", longMove, 100, 8000, to, true)
end
try("move", table.move, {}, 0, math.maxinteger, 0)
try("move", table.move, {}, math.mininteger, math.maxinteger, 1)
try("move", table.move, {}, 1, 2, math.maxinteger)
try("insert", table.insert, {}, 1, 2, 3)
try("insert", table.insert, nil, 1)

return table.concat(lines, "\n")
