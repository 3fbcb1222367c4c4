#pragma once

#include <functional>
#include <optional>
#include <string>

#include "player/gif_writer.h"

namespace candybar {

// Saves frames as screenshots and GIFs, pixel for pixel. A failure is reported, never thrown.
class Camera {
public:
  struct Reports {
    std::function<void(const std::filesystem::path&)> writing;
    std::function<void(std::string message)> outcome;
  };

  explicit Camera(Reports reports) : reports_(std::move(reports)) {}

  void takeScreenshot(const Bitmap& frame, std::string_view title);

  void startFilm(const Bitmap& frame, std::string_view title, Time time);
  void addToFilm(const Bitmap& frame, Time time);
  void stopFilm();
  bool isFilming() const { return film_.has_value(); }

  // The film lasts until now, even if no frame has come.
  void passTime(Time time) { time_ = time; }

private:
  std::filesystem::path claim(std::string_view title, std::string_view extension) const;
  void attempt(const std::function<void()>& action);

  Reports reports_;
  std::optional<GifWriter> film_;
  Time time_{};
};

}  // namespace candybar
