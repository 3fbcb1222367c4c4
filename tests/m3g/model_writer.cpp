#include "m3g/model_writer.h"

#include <zlib.h>

#include <array>
#include <bit>
#include <cstring>
#include <vector>

#include "m3g/loader/sections.h"
#include "support/pictures.h"

namespace candybar::m3g::writer {
namespace {

constexpr std::size_t objectHeadSize = 5;

int lengthOf(std::string_view bytes) {
  return static_cast<int>(bytes.size());
}

const Bytef* zlibBytes(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, 0);
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, zlibBytes(bytes), bytes.size());
  return packed.substr(0, size);
}

struct Chunk {
  Type type;
  Data data;
};

std::vector<Chunk> chunksOf(std::string_view objects) {
  std::vector<Chunk> chunks;
  while (objects.size() >= objectHeadSize) {
    std::uint32_t length = 0;
    std::memcpy(&length, &objects[1], sizeof length);
    const std::string_view data = objects.substr(objectHeadSize, length);
    chunks.push_back({static_cast<Type>(objects[0]), {std::string(data)}});
    objects.remove_prefix(objectHeadSize + data.size());
  }
  return chunks;
}

std::string anyValue(Dice& dice, int objectCount) {
  constexpr std::array floats{0.0F, 1.0F, -1.0F, 0.5F, 180.0F, 1e-37F, 3e38F, -3e38F};
  switch (dice.between(0, 4)) {
    case 0: return Data().u8({dice.between(0, 255)}).bytes;
    case 1: return Data().u8({dice.between(0, 4)}).bytes;
    case 2: return Data().u32({dice.between(0, objectCount + 2)}).bytes;
    case 3: return Data().u32({dice.oneIn(2) ? dice.extreme() : 1 << dice.between(0, 30)}).bytes;
    default: return Data().f32({dice.anyOf(floats)}).bytes;
  }
}

}  // namespace

Data& Data::numbers(std::initializer_list<int> values, int width) {
  for (const int value : values) {
    for (int i = 0; i < width; ++i) bytes += static_cast<char>(value >> 8 * i);
  }
  return *this;
}

Data& Data::f32(std::initializer_list<float> values) {
  for (const float value : values) u32({std::bit_cast<int>(value)});
  return *this;
}

Data& Data::string(std::string_view text) {
  bytes += text;
  return u8({0});
}

Data object3d(int userId, std::initializer_list<int> tracks) {
  return Data().u32({userId, static_cast<int>(tracks.size())}).u32(tracks).u32({0});
}

Data transformable(int userId, std::initializer_list<int> tracks) {
  return object3d(userId, tracks).u8({0, 0});
}

Data node(int userId, std::initializer_list<int> tracks) {
  return transformable(userId, tracks).u8({1, 1, 255}).u32({-1}).u8({0});
}

std::string object(Type type, const Data& data) {
  return Data().u8({static_cast<int>(type)}).u32({lengthOf(data.bytes)}).bytes + data.bytes;
}

std::string reference(std::string_view name) {
  return object(Type::externalReference, Data().string(name));
}

std::string section(std::string_view objects, bool isCompressed, int statedSize) {
  const std::string stored = isCompressed ? deflated(objects) : std::string(objects);
  Data data;
  data.u8({isCompressed ? 1 : 0});
  data.u32({lengthOf(stored) + 13, statedSize < 0 ? lengthOf(objects) : statedSize});
  data.bytes += stored;
  return data.u32({static_cast<int>(adler32_z(1, zlibBytes(data.bytes), data.bytes.size()))}).bytes;
}

std::string file(std::string_view sections, const Header& header) {
  const auto start = [&](int size) {
    Data data;
    data.u8({header.major, header.minor, header.hasExternalReferences ? 1 : 0});
    data.u32({size, size}).string("Candybar");
    return std::string(fileIdentifier) + section(object(Type::header, data));
  };
  return start(lengthOf(start(0)) + lengthOf(sections) + header.sizeError).append(sections);
}

std::string everyClass() {
  std::string all;
  const auto add = [&](Type type, const Data& data) { all += object(type, data); };

  add(Type::animationController, object3d(2).f32({2, 0.5}).u32({-10, 5000}).f32({30}).u32({7}));
  add(Type::keyframeSequence, object3d(3)
                                  .u8({179, 193, 0})
                                  .u32({900, 1, 0, 4, 2})
                                  .u32({600})
                                  .f32({0, 0, 0, 2})
                                  .u32({100})
                                  .f32({0, 3, 0, 4}));
  add(Type::animationTrack, object3d(4).u32({3, 2, 268}));
  add(Type::keyframeSequence, object3d(5)
                                  .u8({178, 192, 1})
                                  .u32({500, 0, 1, 1, 2})
                                  .f32({-1, 2})
                                  .u32({0})
                                  .u8({0})
                                  .u32({500})
                                  .u8({255}));
  add(Type::animationTrack, object3d(6).u32({5, 2, 266}));

  add(Type::image2d,
      object3d(7).u8({99, 0}).u32({2, 1}).u32({6}).u8({1, 2, 3, 4, 5, 6}).u32({2}).u8({1, 0}));
  add(Type::texture2d, transformable(8).u32({7}).u8({10, 20, 30, 225, 240, 241, 210, 209}));
  add(Type::compositingMode, object3d(9).u8({1, 0, 1, 0, 64, 51}).f32({1.5, -2}));
  add(Type::fog, object3d(10).u8({40, 50, 60, 81}).f32({3, 90}));
  add(Type::polygonMode, object3d(11).u8({162, 164, 169, 1, 0, 1}));
  add(Type::material,
      object3d(12).u8({1, 2, 3, 4, 5, 6, 200, 8, 9, 10, 11, 12, 13}).f32({14}).u8({1}));
  add(Type::appearance, object3d(13).u8({-5}).u32({9, 10, 11, 12, 1, 8}));

  add(Type::vertexArray,
      object3d(14).u8({2, 3, 0}).u16({4, -300, 300, 0, -300, -300, 0, 300, 300, 0, 300, -300, 9}));
  add(Type::vertexArray,
      object3d(15).u8({1, 3, 0}).u16({4}).u8({0, 0, 127, 0, 9, 127, 9, 0, 127, 9, 9, 127}));
  add(Type::vertexArray, object3d(16).u8({1, 4, 1}).u16({4}).u8(
                             {255, 0, 0, 255, 1, 200, 0, 0, 0, 56, 99, 0, 7, 7, 7, 0}));
  add(Type::vertexArray, object3d(17).u8({1, 2, 0}).u16({4}).u8({0, 0, 0, 1, 1, 0, 1, 1}));
  add(Type::vertexBuffer, object3d(18)
                              .u8({1, 2, 3, 250})
                              .u32({14})
                              .f32({1, 2, 3, 0.125})
                              .u32({15, 16, 1, 17})
                              .f32({4, 5, 0, 6}));
  add(Type::triangleStripArray, object3d(19).u8({1, 0}).u32({1, 4}));

  add(Type::mesh, node(20).u32({18, 2, 19, 13, 19, 0}));
  add(Type::morphingMesh, node(21, {6}).u32({18, 1, 19, 13, 1, 18}).f32({0.25}));
  add(Type::group, node(22, {4}).u32({0}));
  add(Type::group, node(23).u32({1, 22}));
  add(Type::skinnedMesh, node(24).u32({18, 1, 19, 13, 23, 2, 22, 1, 2, 3, 23, 2, 2, 1}));
  add(Type::sprite3d, node(25).u32({7, 13}).u8({1}).u32({1, 2, -3, 4}));
  add(Type::camera, object3d(26)
                        .u8({1})
                        .f32({0, 0, 80, 1, 1, 1, 0, 0, 0, 0})
                        .u8({0, 1, 1, 255})
                        .u32({-1})
                        .u8({0, 50})
                        .f32({70, 0.75, 1, 200}));
  add(Type::light, Data()
                       .u32({27, 0, 2, 8, 2})
                       .u8({1, -2})
                       .u32({-9, 0})
                       .u8({1})
                       .f32({1, 2, 3, 4, 5, 6, 90, 0, 1, 0})
                       .u8({1})
                       .f32({1, 0, 0, 7, 0, 1, 0, 8, 0, 0, 1, 9, 0, 0, 0, 1})
                       .u8({1, 0, 51})
                       .u32({6})
                       .u8({1, 145, 147})
                       .u32({20, 26})
                       .f32({1, 2, 3})
                       .u8({4, 5, 6, 131})
                       .f32({7, 8, 9}));
  add(Type::background,
      object3d(28).u8({1, 2, 3, 4}).u32({7}).u8({33, 32}).u32({-1, 2, 3, 4}).u8({1, 0}));
  add(Type::world, node(29).u32({6, 20, 21, 24, 25, 26, 27, 26, 28}));
  return all;
}

void mutateObjects(std::string& objects, Dice& dice) {
  std::vector<Chunk> chunks = chunksOf(objects);
  if (chunks.empty()) return;
  const int count = static_cast<int>(chunks.size());
  const int chosen = dice.between(0, count - 1);
  std::string& data = chunks[chosen].data.bytes;
  const int at = dice.between(0, lengthOf(data));
  const std::string value = anyValue(dice, count);
  switch (dice.between(0, 11)) {
    case 0: data.insert(at, value); break;
    case 1: data.erase(at, value.size()); break;
    case 2: chunks[chosen].type = static_cast<Type>(dice.between(0, 23)); break;
    case 3: chunks[chosen] = Chunk(dice.anyOf(chunks)); break;
    case 4: chunks.push_back(Chunk(chunks[chosen])); break;
    default: data.replace(at, value.size(), value);
  }
  objects.clear();
  for (const Chunk& chunk : chunks) objects += object(chunk.type, chunk.data);
}

}  // namespace candybar::m3g::writer
