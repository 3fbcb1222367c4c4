// Each class lists its fields once, by name. That one list saves them in a keyframe, loads them
// from one, and tells the collector which objects they hold:
//
//   void Ticker::listFields(Fields& fields) {
//     fields("text", text_);
//     fields.within("offset", offset_, 0, mostOffset);
//     fields.unstored(display_);
//   }
//
// The names are a stored format: see docs/keyframes.md before changing one.
#pragma once

#include <array>
#include <bit>
#include <bitset>
#include <chrono>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/geometry.h"
#include "base/heap.h"

namespace candybar {

static_assert(std::endian::native == std::endian::little, "arrays are stored as they lie");

// Writes or reads the values that listFields names, or only looks for references among them.
//
// A keyframe is untrusted. Whatever a class relies on to stay within memory, or to end a loop, its
// listFields must require. An object that a field refers to has been loaded whole by the time that
// the field has, unless the two refer to each other.
class Fields {
public:
  enum class Purpose { edges, saving, loading };

  virtual ~Fields() = default;
  Fields(const Fields&) = delete;
  Fields& operator=(const Fields&) = delete;

  bool isLoading() const { return purpose_ == Purpose::loading; }
  bool isSaving() const { return purpose_ == Purpose::saving; }
  // If so, a list may return once it has named its references.
  bool onlyFindsEdges() const { return purpose_ == Purpose::edges; }
  Heap& heap() const { return heap_; }

  // Takes whatever `value` does.
  template <class T>
  void operator()(std::string_view name, T& field) {
    if (purpose_ == Purpose::edges && isPlain<T>) return;
    key(name);
    value(field);
  }

  // An integer, or an enumeration whose numbers a specification has fixed.
  template <class T>
    requires std::is_scalar_v<T>
  void within(std::string_view name, T& field, std::type_identity_t<T> least,
              std::type_identity_t<T> most) {
    if (purpose_ == Purpose::edges) return;
    key(name);
    field =
        static_cast<T>(integer(static_cast<std::int64_t>(field), static_cast<std::int64_t>(least),
                               static_cast<std::int64_t>(most)));
  }

  // A Point, Size or Rect, each of whose numbers lies in the range.
  template <class T>
    requires std::is_class_v<T>
  void within(std::string_view name, T& field, int least, int most) {
    if (purpose_ == Purpose::edges) return;
    key(name);
    geometry(field, least, most);
  }

  // An enumeration that counts from 0. It is stored as one of `names`.
  template <class Enum, std::size_t count>
  void oneOf(std::string_view name, Enum& field, const std::array<std::string_view, count>& names) {
    if (purpose_ == Purpose::edges) return;
    key(name);
    field = static_cast<Enum>(choice(static_cast<std::size_t>(field), names));
  }

  // Floats, or a struct of numbers for which any bits are valid. It is stored as it lies, which
  // keeps the sign of a zero.
  template <class T>
  void bits(std::string_view name, T& field) {
    static_assert(std::is_trivially_copyable_v<T>);
    if (purpose_ == Purpose::edges) return;
    key(name);
    exactBytes(&field, sizeof field);
  }

  // A pointer that holds no reference, and so is no edge. Its target may be loaded only after this
  // object, so a long chain of such pointers takes no recursion.
  template <class T>
  void uncounted(std::string_view name, T*& field) {
    if (purpose_ == Purpose::edges) return;
    key(name);
    field = static_cast<T*>(lateReference(field, T::info));
  }

  // A reference that is never null.
  template <class T>
  void notNull(std::string_view name, Ref<T>& field) {
    (*this)(name, field);
    require(field != nullptr, "an object is missing");
  }

  // A container of such references. It holds no null even if loading fails.
  template <class T>
  void notNull(std::string_view name, T& references) {
    const auto null = [] { return typename T::value_type(); };
    each(name, references, null, [this](auto& element) {
      value(element);
      require(element != nullptr, "an object is missing");
    });
  }

  // The same for a HeapVector whose owner checks or links each element: loading passes them to
  // `add`.
  template <class T, class Add>
  void added(std::string_view name, HeapVector<Ref<T>>& references, const Add& add) {
    if (!isLoading()) return notNull(name, references);
    HeapVector<Ref<T>> loaded(heap_);
    notNull(name, loaded);
    references.reserve(loaded.capacity());
    for (const Ref<T>& element : loaded) add(element);
  }

  // A container whose elements cannot list themselves. `make` gives one to load into.
  template <class T, class Make, class ListElement>
  void each(std::string_view name, T& container, const Make& make, const ListElement& listElement) {
    key(name);
    list(container, make, listElement);
  }

  // A smart pointer or an optional, whose value has no default. `make` gives one to load into.
  template <class T, class Make>
  void owned(std::string_view name, T& field, const Make& make) {
    key(name);
    if (!exists(static_cast<bool>(field))) return field.reset();
    if (isLoading()) field = make();
    value(*field);
  }

  // A cache on the heap. It is loaded empty, but is charged for as it was.
  template <class T>
  void capacityOnly(std::string_view name, T& container) {
    if (purpose_ == Purpose::edges) return;
    key(name);
    capacity(container);
    if (isLoading()) container.clear();
  }

  // Fields of their own under one name.
  template <class ListFields>
  void record(std::string_view name, ListFields&& listFields) {
    key(name);
    beginRecord();
    listFields();
    end();
  }

  // Declares members that loading leaves as they are, or works out from the others.
  template <class... Members>
  void unstored(const Members&... /*members*/) {}

  // While loading, throws StateError unless it holds.
  void require(bool holds, std::string_view problem) {
    if (!holds && isLoading()) refuse(problem);
  }

  // A value with no name, such as an element of a list: a number, a duration, a Point, Size or
  // Rect, a Ref, a struct with listFields, or a standard container, optional or pair of such.
  template <class T>
  void value(T& field);

  // What all values are made of, for a class that has a layout of its own. Each takes the present
  // value, and returns the one to have from now on.

  // Chooses the next value of a record.
  virtual void key(std::string_view name) = 0;

  // Whether the record has this field. One that is seldom needed may be left out, and is then
  // missing just as it is from the keyframes of versions that lacked it.
  virtual bool isPresent(std::string_view /*name*/, bool present) { return present; }

  virtual std::int64_t integer(std::int64_t present, std::int64_t least, std::int64_t most) = 0;
  virtual double real(double present) = 0;
  virtual bool boolean(bool present) = 0;

  // A loaded result lasts until loading is over.
  virtual std::string_view bytes(std::string_view present) = 0;

  // Whether there is a value, which must then come next.
  virtual bool exists(bool present) = 0;

  virtual Object* reference(Object* present, const ClassInfo& expected) = 0;
  virtual Object* lateReference(Object* present, const ClassInfo& expected) {
    return reference(present, expected);
  }

  // Each of these two lasts until `end`. A saved list may grow past its present length.
  virtual void beginRecord() = 0;
  virtual std::size_t beginList(std::size_t present) = 0;
  virtual void end() = 0;

  [[noreturn]] virtual void refuse(std::string_view problem) = 0;

protected:
  Fields(Purpose purpose, Heap& heap) : purpose_(purpose), heap_(heap) {}

private:
  template <class T>
  static constexpr bool isNumber = std::is_arithmetic_v<T> && !std::is_same_v<T, bool>;

  // It lies in one piece and holds only numbers, as a string does.
  template <class T>
  static constexpr bool isArray = requires(T& array) {
    array.data();
    requires isNumber<typename T::value_type>;
  };

  template <class T>
  static constexpr bool isGeometry =
      std::is_same_v<T, Point> || std::is_same_v<T, Size> || std::is_same_v<T, Rect>;

  // It can hold no reference.
  template <class T>
  static constexpr bool isPlain = std::is_trivially_copyable_v<T> || isArray<T>;

  template <class T>
  static constexpr bool isOnHeap = requires(T& container) { container.get_allocator().heap(); };

  // What is loaded, and then inserted into the container.
  template <class T>
  struct ElementOf : std::type_identity<typename T::value_type> {};
  template <class T>
    requires requires { typename T::mapped_type; }
  struct ElementOf<T>
      : std::type_identity<std::pair<typename T::key_type, typename T::mapped_type>> {};

  // One that can be loaded into.
  template <class T>
  T blank() const {
    if constexpr (requires { T::blank(heap_); }) {
      return T::blank(heap_);
    } else if constexpr (!std::is_aggregate_v<T> && std::is_constructible_v<T, Heap&>) {
      return T(heap_);
    } else {
      return T{};
    }
  }

  std::size_t choice(std::size_t present, std::span<const std::string_view> names);
  void exactBytes(void* field, std::size_t size);
  void geometry(Point& point, int least, int most);
  void geometry(Size& size, int least, int most);
  void geometry(Rect& rect, int least, int most);

  template <class T>
  void capacity(T& container);
  template <class T>
  void array(T& container);
  template <class T, class Make, class ListElement>
  void elements(T& container, const Make& make, const ListElement& listElement);
  template <class T, class Make, class ListElement>
  void list(T& container, const Make& make, const ListElement& listElement);

  const Purpose purpose_;
  Heap& heap_;
};

template <class T>
void Fields::value(T& field) {
  using Limits = std::numeric_limits<T>;
  if constexpr (std::is_same_v<T, bool>) {
    field = boolean(field);
  } else if constexpr (std::is_integral_v<T>) {
    // An unsigned number of 64 bits is stored as the signed one with the same bits.
    using Range = std::conditional_t<sizeof(T) == 8, std::numeric_limits<std::int64_t>, Limits>;
    field = static_cast<T>(integer(static_cast<std::int64_t>(field), Range::min(), Range::max()));
  } else if constexpr (std::is_floating_point_v<T>) {
    field = static_cast<T>(real(field));
  } else if constexpr (requires { typename T::period; }) {
    // A little beyond `never`, so that any two can be added.
    constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max() / 3;
    field = T(integer(field.count(), -most, most));
  } else if constexpr (isGeometry<T>) {
    geometry(field, std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
  } else if constexpr (requires { field.detach(); }) {
    using Target = std::remove_const_t<typename T::element_type>;
    Object* target = reference(const_cast<Target*>(field.get()), Target::info);
    if (isLoading()) field = static_cast<Target*>(target);
  } else if constexpr (requires { field.listFields(*this); }) {
    beginRecord();
    field.listFields(*this);
    end();
  } else if constexpr (requires { field.has_value(); }) {
    if (!exists(field.has_value())) return field.reset();
    if (!field) field.emplace(blank<typename T::value_type>());
    value(*field);
  } else if constexpr (requires { field.second; }) {
    beginList(2);
    // A map's key is const, but is only read: see ElementOf.
    value(const_cast<std::remove_const_t<typename T::first_type>&>(field.first));
    value(field.second);
    end();
  } else if constexpr (requires { field.to_ullong(); }) {
    static_assert(T().size() < 64);
    field = T(integer(field.to_ullong(), 0, T().set().to_ullong()));
  } else {
    static_assert(!std::is_enum_v<T>, "an enumeration takes `oneOf` or `within`");
    const auto make = [this] { return this->blank<typename ElementOf<T>::type>(); };
    list(field, make, [this](auto& element) { this->value(element); });
  }
}

template <class T, class Make, class ListElement>
void Fields::list(T& container, [[maybe_unused]] const Make& make,
                  [[maybe_unused]] const ListElement& listElement) {
  // What the heap is charged for must come back exactly, or collections would come at other times.
  constexpr bool hasCapacity = isOnHeap<T> && requires { container.capacity(); };
  if constexpr (hasCapacity) {
    beginList(2);
    capacity(container);
  }
  if constexpr (isArray<T>) {
    array(container);
  } else {
    elements(container, make, listElement);
  }
  if constexpr (hasCapacity) end();
}

template <class T>
void Fields::capacity(T& container) {
  const auto count = static_cast<std::size_t>(
      integer(container.capacity(), 0, heap_.limit() / sizeof(typename T::value_type)));
  if (!isLoading()) return;
  if constexpr (requires { container.c_str(); }) {
    // A string's reserve rounds up.
    T(count, {}, heap_).swap(container);
  } else {
    T(heap_).swap(container);
    container.reserve(count);
  }
}

template <class T>
void Fields::array(T& container) {
  constexpr std::size_t width = sizeof(typename T::value_type);
  const std::string_view stored =
      bytes({reinterpret_cast<const char*>(container.data()), container.size() * width});
  if (!isLoading()) return;
  if constexpr (requires { container.resize(0); }) container.resize(stored.size() / width);
  require(stored.size() == container.size() * width, "an array has the wrong length");
  if (!stored.empty()) std::memcpy(container.data(), stored.data(), stored.size());
}

template <class T, class Make, class ListElement>
void Fields::elements(T& container, const Make& make, const ListElement& listElement) {
  using Element = typename T::value_type;
  constexpr bool canGrow = requires { container.clear(); };
  const std::size_t count = beginList(container.size());
  if constexpr (canGrow) {
    if (isLoading()) {
      container.clear();
      for (std::size_t i = 0; i < count; ++i) {
        auto element = make();
        listElement(element);
        container.insert(container.end(), std::move(element));
      }
      return end();
    }
  }
  require(count == container.size(), "a list has the wrong length");
  for (const Element& element : container) listElement(const_cast<Element&>(element));
  end();
}

}  // namespace candybar
