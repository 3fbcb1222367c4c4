-- Prints the methods that a test script's phone really has, in the form of list_members.lua.
-- luacheck: read globals it launch
it("lists them", function()
  local _, methods = debug.getupvalue(getmetatable(launch "list_members.lua").__index, 1)
  for name, method in pairs(methods) do print("candybar.TestPhone", name, type(method)) end
end)
