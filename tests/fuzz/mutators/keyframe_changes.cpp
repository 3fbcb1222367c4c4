#include <msgpack.hpp>

#include "fuzz/mutators/mutators.h"

namespace candybar::fuzz {
namespace {

void collect(msgpack::object& node, std::vector<msgpack::object*>& nodes) {
  nodes.push_back(&node);
  if (node.type == msgpack::type::ARRAY) {
    for (msgpack::object& element : node.via.array) collect(element, nodes);
  } else if (node.type == msgpack::type::MAP) {
    for (msgpack::object_kv& field : node.via.map) collect(field.val, nodes);
  }
}

bool isScalar(const msgpack::object& node) {
  return node.type != msgpack::type::ARRAY && node.type != msgpack::type::MAP;
}

void change(msgpack::object& node, const std::vector<msgpack::object*>& nodes, Dice& dice) {
  const std::vector<std::int64_t> extremes{
      0, 1, -1, 255, 65535, INT32_MAX, INT32_MIN, INT64_MAX / 4, -INT64_MAX / 4};
  if (node.type == msgpack::type::BOOLEAN) {
    node.via.boolean = !node.via.boolean;
  } else if (node.type == msgpack::type::POSITIVE_INTEGER ||
             node.type == msgpack::type::NEGATIVE_INTEGER) {
    const auto near = static_cast<std::int64_t>(node.via.u64 + dice.between(-3, 3));
    const std::int64_t any = dice.oneIn(2) ? dice.between(0, 300) : dice.anyOf(extremes);
    node = msgpack::object(dice.oneIn(2) ? near : any);
  } else if (node.type == msgpack::type::ARRAY && node.via.array.size > 0) {
    const int last = static_cast<int>(node.via.array.size) - 1;
    msgpack::object& element = node.via.array.ptr[dice.between(0, last)];
    dice.oneIn(2) ? std::swap(element, node.via.array.ptr[last])
                  : void(element = node.via.array.ptr[0]);
    if (dice.oneIn(2)) --node.via.array.size;
  } else if (const msgpack::object& other = *dice.anyOf(nodes); isScalar(other)) {
    node = dice.oneIn(4) ? msgpack::object() : other;
  }
}

}  // namespace

bool mutateKeyframe(std::string& bytes, Dice& dice) {
  msgpack::object_handle handle;
  try {
    const std::size_t most = bytes.size();
    handle =
        msgpack::unpack(bytes.data(), most, nullptr, nullptr, {most, most, most, most, most, 32});
  } catch (const std::runtime_error&) {
    return false;
  }
  msgpack::object root = handle.get();
  std::vector<msgpack::object*> nodes;
  collect(root, nodes);
  for (int count = dice.between(1, 3); count > 0; --count) change(*dice.anyOf(nodes), nodes, dice);
  msgpack::sbuffer packed;
  msgpack::pack(packed, root);
  bytes.assign(packed.data(), packed.size());
  return true;
}

}  // namespace candybar::fuzz
