#pragma once

#include <nlohmann/json.hpp>

#include "base/files.h"
#include "support/process.h"

namespace candybar {

// A suite in a scratch folder, and the program run on it there.
class Sample {
public:
  explicit Sample(std::string_view source = movingSquare) { folder.write("app.lua", source); }

  ProcessResult run(std::vector<std::string> options) const {
    options.insert(options.begin(), {"run", "app.lua", "--headless", "--stats", "stats.json"});
    return runCandybar(options, folder.path());
  }

  std::string read(const char* file) const { return readFile(folder.path() / file); }
  nlohmann::json stats() const { return nlohmann::json::parse(read("stats.json")); }

  // The whole of a MIDlet with that body for startApp.
  static std::string starting(const std::string& body) {
    return "local midp = require 'midp' local App = midp.MIDlet:extend() function App:startApp() " +
           body + " end\nfunction App:destroyApp(sure) print('destroyed', sure) end return App";
  }

  static constexpr std::string_view movingSquare = R"(
    local midp = require "midp"
    local App = midp.MIDlet:extend()
    function App:startApp()
      local canvas, x = midp.GameCanvas.new(true), 100
      midp.Display.getDisplay(self):setCurrent(canvas)
      local g, odd = canvas:getGraphics(), tonumber(self:getAppProperty("Odd-Frame"))
      midp.Thread.new(function()
        print("playing")
        for frame = 2, math.huge do
          if canvas:getKeyStates() & canvas.LEFT_PRESSED ~= 0 then x = x - 1 end
          g:setColor(frame == odd and 0xFFFFFF or math.random(200) + midp.System.currentTimeMillis() % 50)
          g:fillRect(x, 0, 8, 8)
          canvas:flushGraphics()
          midp.Thread.sleep(33)
        end
      end):start()
    end
    function App:destroyApp(sure) print("destroyed", sure) end
    return App)";

  ScratchFolder folder;
};

}  // namespace candybar
