#include "jvm/verifier/bytecode.h"

#include <algorithm>
#include <limits>

#include "jvm/classes/byte_reader.h"

namespace candybar::jvm {
namespace {

// A target before the start becomes one after the end, so that offset 0 is always the first.
int readTarget(ByteReader& reader, const Bytecode& bytecode, int size) {
  constexpr int beyond = std::numeric_limits<std::uint16_t>::max();
  const std::int64_t target = bytecode.offset + reader.signedOf(size);
  return target >= 0 && target < beyond ? static_cast<int>(target) : beyond;
}

void readSwitch(ByteReader& reader, Bytecode& bytecode) {
  reader.take(3 - bytecode.offset % 4);
  bytecode.target = readTarget(reader, bytecode, 4);
  if (bytecode.form == Form::tableSwitch) {
    const std::int64_t low = reader.s4();
    const std::int64_t high = reader.s4();
    // Protected games have tables whose low is above their high. Phones take the default.
    for (std::int64_t key = low; key <= high; ++key) {
      bytecode.cases.push_back({static_cast<std::int32_t>(key), readTarget(reader, bytecode, 4)});
    }
  } else {
    for (int count = reader.s4(); count > 0; --count) {
      bytecode.cases.push_back({reader.s4(), readTarget(reader, bytecode, 4)});
    }
    std::ranges::stable_sort(bytecode.cases, {}, &SwitchCase::key);
  }
}

void readWide(ByteReader& reader, Bytecode& bytecode) {
  static_cast<Opcode&>(bytecode) = opcodeNumbered(reader.u1());
  const Form form = bytecode.form;
  const bool namesVariable = form == Form::load || form == Form::store || form == Form::increment ||
                             form == Form::leaveSubroutine;
  if (!namesVariable || bytecode.operandBytes == 0) throw VerifyError("this cannot be wide");
  bytecode.operand = reader.u2();
  if (form == Form::increment) bytecode.extra = static_cast<int>(reader.signedOf(2));
}

void readOperands(ByteReader& reader, Bytecode& bytecode) {
  const int size = bytecode.operandBytes;
  switch (bytecode.form) {
    case Form::unknown: throw VerifyError(std::string(bytecode.name) + " is not part of CLDC");
    case Form::wide: return readWide(reader, bytecode);
    case Form::tableSwitch:
    case Form::lookupSwitch: return readSwitch(reader, bytecode);
    case Form::branch:
    case Form::jump:
    case Form::callSubroutine: bytecode.target = readTarget(reader, bytecode, size); return;
    default: break;
  }
  if (size == 0) return;
  bytecode.operand = bytecode.form == Form::constant ? static_cast<int>(reader.signedOf(size))
                                                     : static_cast<int>(reader.unsignedOf(size));
  if (bytecode.form == Form::increment) bytecode.extra = static_cast<int>(reader.signedOf(1));
  if (bytecode.form == Form::newMultiArray) bytecode.extra = reader.u1();
  if (bytecode.form == Form::invokeInterface) reader.take(2);
}

}  // namespace

std::vector<int> Bytecode::targets() const {
  std::vector<int> all;
  switch (form) {
    case Form::tableSwitch:
    case Form::lookupSwitch:
      for (const SwitchCase& entry : cases) all.push_back(entry.target);
      [[fallthrough]];
    case Form::branch:
    case Form::jump:
    case Form::callSubroutine: all.push_back(target); break;
    default: break;
  }
  return all;
}

Bytecode decode(std::string_view code, int offset) {
  if (offset >= std::ssize(code)) throw VerifyError("control leaves the method");
  ByteReader reader(code.substr(offset));
  Bytecode bytecode{opcodeNumbered(reader.u1())};
  bytecode.offset = offset;
  readOperands(reader, bytecode);
  bytecode.next = static_cast<int>(code.size() - reader.rest().size());
  return bytecode;
}

}  // namespace candybar::jvm
