#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "base/fields.h"

namespace candybar {

// Writes fields as MessagePack. A reference is a place in the list of objects, counted from 1.
class KeyframeWriter final : public Fields {
public:
  explicit KeyframeWriter(Heap& heap);

  // Writes each object that has been referred to, as the next value.
  void listObjects();

  std::string takeBytes() { return std::move(bytes_); }

  void key(std::string_view name) override;
  std::int64_t integer(std::int64_t present, std::int64_t least, std::int64_t most) override;
  double real(double present) override;
  bool boolean(bool present) override;
  std::string_view bytes(std::string_view present) override;
  bool exists(bool present) override;
  Object* reference(Object* present, const ClassInfo& expected) override;
  void beginRecord() override;
  std::size_t beginList(std::size_t present) override;
  void end() override;
  [[noreturn]] void refuse(std::string_view problem) override;

  // For MessagePack's packer.
  void write(const char* data, std::size_t size) { bytes_.append(data, size); }

private:
  // A record or a list that has not ended. Its count is filled in then.
  struct Container {
    std::size_t countAt;
    std::uint32_t count = 0;
  };

  KeyframeWriter& nextValue();
  void opened();

  std::string bytes_;
  std::vector<Container> open_;
  std::vector<Object*> objects_;
  std::unordered_map<const Object*, std::int64_t> numbers_;
};

}  // namespace candybar
