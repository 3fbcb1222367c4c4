#include "java_values.h"

#include <cstring>

#include "jvm/classes/descriptor.h"
#include "jvm/classes/loader.h"
#include "jvm/memory/collector.h"

namespace candybar::fuzz {
namespace {

using Tag = jvm::ClassFile::Tag;

// 0 if the file has none of that kind.
int anyConstant(const jvm::ClassFile& file, Tag tag, Dice& dice) {
  std::vector<int> indices;
  for (int index = 0; index < static_cast<int>(file.constantCount()); ++index) {
    if (file.tagAt(index) == tag) indices.push_back(index);
  }
  return indices.empty() ? 0 : dice.anyOf(indices);
}

int anyInt(const JavaValues& values) {
  Dice& dice = values.dice;
  if (values.isHostile && dice.oneIn(2)) {
    constexpr std::array edges{intMin, intMax, -1, 255, 256, 4096, 65'535, 65'536, 1 << 30};
    return dice.oneIn(2) ? dice.anyOf(edges) : dice.extreme();
  }
  const int constant = dice.oneIn(4) ? anyConstant(*values.callee.file, Tag::integer, dice) : 0;
  constexpr std::array usual{0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 4, 8, 16, 20, 100};
  return constant != 0 ? static_cast<int>(values.callee.file->bitsAt(constant)) : dice.anyOf(usual);
}

const std::pair<const std::string, std::string>& anyFile(const JavaValues& values) {
  const auto& files = values.resources.files;
  return *std::next(files.begin(), values.dice.between(0, static_cast<int>(files.size()) - 1));
}

}  // namespace

jvm::Slot JavaValues::number(char letter) const {
  using Long = std::numeric_limits<std::int64_t>;
  using Real = std::numeric_limits<double>;
  constexpr std::array longs{Long::min(), Long::max(), Long::max() / 1000, Long::max() - 1000};
  constexpr std::array reals{
      Real::quiet_NaN(), Real::infinity(), -Real::infinity(), -0.0, 1e38, 1e-40};
  const int whole = anyInt(*this);
  const bool isOdd = isHostile && dice.oneIn(2);
  const double real = isOdd ? dice.anyOf(reals) : whole / 3.0;
  switch (letter) {
    case 'Z': return {.i = dice.between(0, isOdd ? 2 : 1)};  // Bytecode can pass any int as one.
    case 'B': return {.i = isOdd ? whole : static_cast<std::int8_t>(whole)};
    case 'C': return {.i = isOdd ? whole : static_cast<char16_t>('0' + (whole & 0xFFFF))};
    case 'S': return {.i = isOdd ? whole : static_cast<std::int16_t>(whole)};
    case 'J': return {.j = isOdd ? dice.anyOf(longs) : whole};
    case 'F': return {.f = static_cast<float>(real)};
    case 'D': return {.d = real};
    default: return {.i = whole};
  }
}

jvm::String& JavaValues::string() const {
  using namespace std::string_view_literals;
  constexpr std::array usual{u""sv,
                             u"a"sv,
                             u"12"sv,
                             u"two words"sv,
                             u"UTF-8"sv,
                             u"audio/midi"sv,
                             u"device://tone"sv,
                             u"ToneControl"sv,
                             u"VolumeControl"sv};
  constexpr std::array odd{u"\n\t\r"sv, u"a\0b"sv, u"\xD800"sv, u"\xFFFF\xDC00 地图"sv, u"/../.."sv,
                           u"{}%s%n"sv, u"[[[I"sv, u"-1e999"sv, u"-2147483649"sv};
  if (isHostile && dice.oneIn(8)) return vm.newString(Text(dice.between(30, 70'000), u'W'));
  if (isHostile && dice.oneIn(2)) return vm.newString(dice.anyOf(odd));
  if (dice.oneIn(3)) return vm.newString(toUtf16(anyFile(*this).first));
  const int constant = dice.oneIn(3) ? anyConstant(*callee.file, Tag::string, dice) : 0;
  return vm.newString(constant != 0 ? callee.file->stringAt(constant) : Text(dice.anyOf(usual)));
}

jvm::AnyArray& JavaValues::primitiveArray(char letter) const {
  if (letter == 'B' && !dice.oneIn(3)) {
    std::string bytes = anyFile(*this).second;
    if (isHostile) dice.anyOf(bytes) = static_cast<char>(dice.between(0, 255));
    auto& array = vm.newArray<std::int8_t>(static_cast<int>(bytes.size()));
    std::ranges::copy(bytes, array.data());
    return array;
  }
  constexpr std::array lengths{0, 1, 2, 4, 16, 100, 500};
  jvm::AnyArray& array =
      vm.collector().newArray(vm.loader().primitiveArray(letter), dice.anyOf(lengths));
  vm.keep(&array);
  const std::size_t size = jvm::bytesOf(letter);
  for (int i = 0; i < std::min(array.length, 16); ++i) {
    const jvm::Slot element = letter == 'Z' ? jvm::Slot{.i = dice.between(0, 1)} : number(letter);
    std::memcpy(array.bytes() + i * size, &element, size);
  }
  return array;
}

}  // namespace candybar::fuzz
