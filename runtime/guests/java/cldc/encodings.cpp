// Between bytes and text, for String, readers and writers.

#include "java/binding.h"
#include "java/cldc/charset.h"
#include "java/cldc/cldc.h"

namespace candybar::jvm {
namespace {

using UnsupportedEncodingException = Thrown<"java.io.UnsupportedEncodingException", IOException>;

struct Decoder : Instance {
  String* encoding;
  Array<char>* bytes;
  std::int32_t count;
};

bool hasBytes(const Loader& /*loader*/, const Instance& decoder) {
  return static_cast<const Decoder&>(decoder).bytes != nullptr;
}

// Null stands for the phone's own.
Charset charsetFor(Vm& vm, const String* encoding) {
  const std::string& setting = vm.machine().settings.encoding;
  if (encoding == nullptr) return Charset::ofSetting(setting);
  constexpr std::size_t longestName = 100;
  const std::string name = toUtf8(encoding->view().substr(0, longestName));
  if (std::optional<Charset> charset = Charset::named(name)) return *charset;
  if (equalIgnoringCase(name, setting)) return Charset::ofSetting(setting);
  throw UnsupportedEncodingException(name);
}

String& checkEncoding(Vm& vm, String& encoding) {
  charsetFor(vm, &encoding);
  return encoding;
}

// Leaves in `bytes` what is not used.
Array<char16_t>& decodeBytes(Vm& vm, Charset& charset, std::string_view& bytes, bool atEnd) {
  HeapText text(vm.machine().heap);
  text.reserve(bytes.size());
  bytes.remove_prefix(charset.decode(bytes, atEnd, text));
  return vm.arrayHolding<char16_t>(text);
}

Array<char16_t>& decodeAll(Vm& vm, std::span<const char> all, int offset, int count,
                           const String* encoding) {
  Charset charset = charsetFor(vm, encoding);
  if (offset < 0 || count < 0 || count > std::ssize(all) - offset) {
    throw StringIndexOutOfBoundsException("the range lies outside the array");
  }
  std::string_view bytes(all.data() + offset, count);
  return decodeBytes(vm, charset, bytes, true);
}

Array<char16_t>& decodeByDefault(Vm& vm, std::span<const char> all, int offset, int count) {
  return decodeAll(vm, all, offset, count, nullptr);
}

Array<char16_t>& decodeByName(Vm& vm, std::span<const char> all, int offset, int count,
                              String& encoding) {
  return decodeAll(vm, all, offset, count, &encoding);
}

Array<char16_t>& decodeWaiting(Vm& vm, Decoder& decoder, bool atEnd) {
  Charset charset = charsetFor(vm, decoder.encoding);
  const bool wasMarked = charset.isMarked();
  // A stream that reads its own reader can push the count past the buffer.
  const Slice<char> waiting(decoder.bytes->elements(), 0, decoder.count);
  std::string_view bytes(waiting.data(), waiting.size());
  Array<char16_t>& characters = decodeBytes(vm, charset, bytes, atEnd);
  if (wasMarked && !charset.isMarked()) decoder.encoding = &vm.newString(toUtf16(charset.name()));
  std::shift_left(waiting.begin(), waiting.end(), std::ssize(waiting) - std::ssize(bytes));
  decoder.count = static_cast<int>(bytes.size());
  return characters;
}

Array<char>& encodeText(Vm& vm, TextView text, const String* encoding, bool atStart) {
  HeapVector<char> bytes(vm.machine().heap);
  bytes.reserve(text.size());
  charsetFor(vm, encoding).encode(text, atStart, bytes);
  return vm.arrayHolding<char>(bytes);
}

Array<char>& encodeByDefault(Vm& vm, TextView text) {
  return encodeText(vm, text, nullptr, true);
}

Array<char>& encodeByName(Vm& vm, TextView text, String& encoding) {
  return encodeText(vm, text, &encoding, true);
}

constexpr Native stringEncodingNatives[] = {
    {"decode", bound<decodeByDefault>},
    {"decode", bound<decodeByName>},
    {"getBytes", bound<encodeByDefault>},
    {"getBytes", bound<encodeByName>},
};

constexpr Native decoderNatives[] = {
    {"checkEncoding", bound<checkEncoding>},
    {"decode", bound<decodeWaiting>},
};

constexpr Native writerNatives[] = {{"encode", bound<encodeText>}};

}  // namespace

NativeClasses encodingClasses() {
  return {
      {"java/lang/String", stringEncodingNatives},
      {.name = "java/io/Decoder", .natives = decoderNatives, .check = hasBytes},
      {"java/io/OutputStreamWriter", writerNatives},
  };
}

}  // namespace candybar::jvm
