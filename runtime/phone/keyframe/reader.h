#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "base/fields.h"

namespace candybar {

// Reads what KeyframeWriter has written, finding each field by its name. Whatever is missing, or
// not of the kind that is asked for, throws StateError.
class KeyframeReader final : public Fields {
public:
  // Gives null for a name that is no StoredClass.
  using MakeBlank = std::function<Ref<Object>(std::string_view storedName)>;

  // The bytes must outlive the reader.
  KeyframeReader(Heap& heap, std::string_view keyframe, MakeBlank makeBlank);
  ~KeyframeReader() override;

  // The next value is the list of objects. Each is loaded when it is first referred to.
  void findObjects();

  // The next value refers to an object that is to be loaded into this one.
  void bind(Object& object);

  void key(std::string_view name) override;
  bool isPresent(std::string_view name, bool present) override;
  std::int64_t integer(std::int64_t present, std::int64_t least, std::int64_t most) override;
  double real(double present) override;
  bool boolean(bool present) override;
  std::string_view bytes(std::string_view present) override;
  bool exists(bool present) override;
  Object* reference(Object* present, const ClassInfo& expected) override;
  Object* lateReference(Object* present, const ClassInfo& expected) override;
  void beginRecord() override;
  std::size_t beginList(std::size_t present) override;
  void end() override;
  [[noreturn]] void refuse(std::string_view problem) override;

private:
  struct Document;

  struct Entry {
    Ref<Object> object;
    bool isBegun = false;
  };

  Object& enterObject(std::size_t index);
  void load(std::size_t index);
  void loadPostponed();

  std::unique_ptr<Document> document_;
  MakeBlank makeBlank_;
  std::vector<Entry> objects_;
  int loadsInProgress_ = 0;
  std::vector<std::size_t> postponed_;  // What late references have led to.
};

}  // namespace candybar
