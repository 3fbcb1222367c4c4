#include "jvm/natives/charset.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <span>

#include "base/exceptions.h"
#include "system/charset_names.h"

namespace candybar::jvm {
namespace {

constexpr std::string_view latin1 = "ISO-8859-1";
constexpr std::string_view utf16Big = "UTF-16BE";
constexpr std::string_view utf16Little = "UTF-16LE";
constexpr char16_t badCharacter = 0xFFFD;

// One direction of iconv. Its other side is always code points, which need no library loaded.
class Converter {
public:
  static constexpr const char* codePoints = "WCHAR_T";

  enum class Stop { done, full, bad, unfinished };

  Converter(const char* from, const char* to) : handle_(iconv_open(to, from)) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
      throw IOException(std::string("iconv cannot convert ") + from + " to " + to);
    }
  }
  ~Converter() { iconv_close(handle_); }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;

  // Takes from the input for as long as it can, and hands `use` one span of Units after another.
  template <class Unit>
  Stop convert(std::string_view& input, auto use) {
    Stop stop = Stop::full;
    while (stop == Stop::full) {
      std::array<Unit, 1024> buffer;
      char* from = const_cast<char*>(input.data());
      char* to = reinterpret_cast<char*>(buffer.data());
      std::size_t left = input.size();
      std::size_t room = sizeof buffer;
      const bool failed = iconv(handle_, &from, &left, &to, &room) == static_cast<std::size_t>(-1);
      stop = failed ? stopFor(errno) : Stop::done;
      input.remove_prefix(input.size() - left);
      use(std::span(buffer).first(buffer.size() - room / sizeof(Unit)));
    }
    return stop;
  }

  // As in Java, a bad sequence runs for as long as it could still have become a character.
  std::size_t badLength(std::string_view input) {
    const auto isUnfinished = [&](std::string_view start) {
      return convert<char32_t>(start, [](auto /*points*/) {}) == Stop::unfinished;
    };
    std::size_t length = 0;
    while (length < input.size() && isUnfinished(input.substr(0, length + 1))) ++length;
    return std::max<std::size_t>(length, 1);
  }

private:
  static Stop stopFor(int error) {
    if (error == E2BIG) return Stop::full;
    return error == EINVAL ? Stop::unfinished : Stop::bad;
  }

  iconv_t handle_;
};

constexpr char32_t firstPaired = 0x10000;
constexpr char16_t leadingHalf = 0xD800;
constexpr char16_t trailingHalf = 0xDC00;

void appendCodePoint(char32_t point, HeapText& text) {
  if (point < firstPaired || point > 0x10FFFF) {
    text += point < firstPaired ? static_cast<char16_t>(point) : badCharacter;
  } else {
    text += static_cast<char16_t>(leadingHalf + ((point - firstPaired) >> 10));
    text += static_cast<char16_t>(trailingHalf + (point & 0x3FF));
  }
}

// Half of a pair on its own is returned as it is, and no encoding has it.
char32_t takeCodePoint(TextView& text) {
  const bool isPair =
      text.size() > 1 && (text[0] & 0xFC00) == leadingHalf && (text[1] & 0xFC00) == trailingHalf;
  const char32_t point =
      isPair ? firstPaired + ((text[0] & 0x3FF) << 10) + (text[1] & 0x3FF) : text[0];
  text.remove_prefix(isPair ? 2 : 1);
  return point;
}

bool appendEncoded(Converter& converter, char32_t point, HeapVector<char>& bytes) {
  std::string_view input(reinterpret_cast<const char*>(&point), sizeof point);
  return converter.convert<char>(input, [&](std::span<const char> encoded) {
    bytes.insert(bytes.end(), encoded.begin(), encoded.end());
  }) == Converter::Stop::done;
}

}  // namespace

std::optional<Charset> Charset::named(std::string_view name) {
  const KnownCharset* known = KnownCharset::named(name);
  if (known == nullptr) return std::nullopt;
  return Charset(known->name, known->marked);
}

Charset Charset::ofSetting(std::string_view name) {
  return named(name).value_or(Charset(name, false));
}

std::size_t Charset::readMark(std::string_view bytes) {
  marked_ = false;
  const bool isLittle = bytes.starts_with("\xFF\xFE");
  if (!isLittle && !bytes.starts_with("\xFE\xFF")) return 0;
  name_ = isLittle ? utf16Little : utf16Big;
  return 2;
}

std::size_t Charset::decode(std::string_view bytes, bool atEnd, HeapText& text) {
  // This is the default, and its bytes are its characters.
  if (name_ == latin1) {
    for (const char byte : bytes) text += static_cast<std::uint8_t>(byte);
    return bytes.size();
  }

  std::string_view rest = bytes.substr(marked_ && bytes.size() >= 2 ? readMark(bytes) : 0);
  const bool isUtf16 = name_ == utf16Big || name_ == utf16Little;
  Converter converter(name_.c_str(), Converter::codePoints);
  while (!rest.empty()) {
    const auto stop = converter.convert<char32_t>(rest, [&](std::span<const char32_t> points) {
      for (const char32_t point : points) appendCodePoint(point, text);
    });
    if (stop == Converter::Stop::done || (stop == Converter::Stop::unfinished && !atEnd)) break;
    text += badCharacter;
    const std::size_t length = converter.badLength(rest);
    rest.remove_prefix(std::min(isUtf16 ? length + length % 2 : length, rest.size()));
  }
  return bytes.size() - rest.size();
}

void Charset::encode(TextView text, bool atStart, HeapVector<char>& bytes) const {
  if (name_ == latin1) {
    while (!text.empty()) {
      const char32_t point = takeCodePoint(text);
      bytes.push_back(point <= 0xFF ? static_cast<char>(point) : '?');
    }
    return;
  }

  const bool isUtf16 = name_ == utf16Big || name_ == utf16Little;
  Converter converter(Converter::codePoints, name_.c_str());
  if (marked_ && atStart && !text.empty()) appendEncoded(converter, 0xFEFF, bytes);
  while (!text.empty()) {
    if (appendEncoded(converter, takeCodePoint(text), bytes)) continue;
    appendEncoded(converter, isUtf16 ? badCharacter : u'?', bytes);
  }
}

}  // namespace candybar::jvm
