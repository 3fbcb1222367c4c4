// Writes M3G files, for the loader's tests and its fuzz target.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace candybar {
class Dice;
}

namespace candybar::m3g::writer {

// The format's types in a row.
struct Data {
  Data& u8(std::initializer_list<int> values) { return numbers(values, 1); }
  Data& u16(std::initializer_list<int> values) { return numbers(values, 2); }
  Data& u32(std::initializer_list<int> values) { return numbers(values, 4); }
  Data& f32(std::initializer_list<float> values);
  Data& string(std::string_view text);
  Data& numbers(std::initializer_list<int> values, int width);

  std::string bytes;
};

// The data of the abstract classes, with their defaults.
Data object3d(int userId = 0, std::initializer_list<int> tracks = {});
Data transformable(int userId = 0, std::initializer_list<int> tracks = {});
Data node(int userId = 0, std::initializer_list<int> tracks = {});

enum class Type : std::uint8_t {
  header,
  animationController,
  animationTrack,
  appearance,
  background,
  camera,
  compositingMode,
  fog,
  polygonMode,
  group,
  image2d,
  triangleStripArray,
  light,
  material,
  mesh,
  morphingMesh,
  skinnedMesh,
  texture2d,
  sprite3d,
  keyframeSequence,
  vertexArray,
  vertexBuffer,
  world,
  externalReference = 255,
};

// The contents of a section. Objects are joined by adding their strings.
std::string object(Type type, const Data& data);
std::string reference(std::string_view name);

// The length that it states is the true one, unless `statedSize` is given.
std::string section(std::string_view objects, bool isCompressed = false, int statedSize = -1);

struct Header {
  int major = 1;
  int minor = 0;
  bool hasExternalReferences = false;
  int sizeError = 0;
};

// The identifier, the header and these sections.
std::string file(std::string_view sections, const Header& header = {});

// A World with an object of every class, in which next to no value is its default. Each object's
// user ID is its index.
std::string everyClass();

// Changes, adds or removes some values or objects, and keeps the objects' lengths right.
void mutateObjects(std::string& objects, Dice& dice);

}  // namespace candybar::m3g::writer
