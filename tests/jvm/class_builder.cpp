#include "class_builder.h"

#include <stdexcept>

#include "base/text.h"
#include "jvm/verifier/bytecode.h"

namespace candybar::jvm {
namespace {

std::string twoBytes(std::size_t value) {
  return {static_cast<char>(value >> 8), static_cast<char>(value)};
}

std::string withLength(const std::string& content) {
  return twoBytes(content.size() >> 16) + twoBytes(content.size()) + content;
}

std::string withCount(const std::vector<std::string>& entries) {
  std::string joined = twoBytes(entries.size());
  for (const std::string& entry : entries) joined += entry;
  return joined;
}

char opcodeNamed(std::string_view name) {
  for (int number = 0; number < 256; ++number) {
    if (opcodeNumbered(number).name == name) return static_cast<char>(number);
  }
  throw std::invalid_argument("no opcode is called " + std::string(name));
}

}  // namespace

ClassBuilder::ClassBuilder(std::string_view name, std::string_view parent) {
  names_ = constantFor("class:" + std::string(name));
  names_ += constantFor("class:" + std::string(parent));
}

ClassBuilder& ClassBuilder::implement(std::string_view interface) {
  interfaces_.push_back(constantFor("class:" + std::string(interface)));
  return *this;
}

ClassBuilder& ClassBuilder::field(std::string_view name, std::string_view descriptor, int flags) {
  fields_.push_back(twoBytes(flags) + utf8(name) + utf8(descriptor) + twoBytes(0));
  return *this;
}

ClassBuilder& ClassBuilder::method(std::string_view name, std::string_view descriptor,
                                   std::string_view code, int flags,
                                   const std::vector<Handler>& handlers) {
  Labels labels;
  assemble(code, labels);  // The first pass finds the labels.
  std::vector<std::string> ranges;
  ranges.reserve(handlers.size());
  for (const Handler& range : handlers) {
    ranges.push_back(twoBytes(labels.at(range.start)) + twoBytes(labels.at(range.end)) +
                     twoBytes(labels.at(range.handler)) + twoBytes(0));
  }
  const std::string body = twoBytes(6) + twoBytes(300) + withLength(assemble(code, labels)) +
                           withCount(ranges) + withCount(codeAttributes_);
  methods_.push_back(twoBytes(flags) + utf8(name) + utf8(descriptor) +
                     withCount({utf8("Code") + withLength(body)}));
  return *this;
}

ClassBuilder& ClassBuilder::debugged(std::string_view sourceFile, const std::string& lineTable) {
  attributes_ = {utf8("SourceFile")};
  attributes_.front() += withLength(utf8(sourceFile));
  codeAttributes_ = {utf8("LineNumberTable") + withLength(lineTable)};
  return *this;
}

std::string ClassBuilder::bytes() const {
  return "\xCA\xFE\xBA\xBE" + twoBytes(3) + twoBytes(45) + twoBytes(indices_.size() + 1) + pool_ +
         twoBytes(isPublic) + names_ + withCount(interfaces_) + withCount(fields_) +
         withCount(methods_) + withCount(attributes_);
}

std::string ClassBuilder::assemble(std::string_view code, Labels& labels) {
  std::string bytes;
  std::size_t start = 0;
  for (const std::string_view word : split(code, ' ')) {
    if (word.empty()) continue;
    if (word.ends_with(':')) {
      labels[word.substr(0, word.size() - 1)] = static_cast<int>(bytes.size());
    } else if (word.starts_with('>')) {
      bytes += twoBytes(labels[word.substr(1)] - start);
    } else if (const auto number = parseNumber<int>(word)) {
      bytes += static_cast<char>(*number);
    } else if (word.find(':') != word.npos) {
      bytes += constantFor(word);
    } else {
      start = bytes.size();
      bytes += opcodeNamed(word);
    }
  }
  return bytes;
}

std::string ClassBuilder::constantFor(std::string_view word) {
  const std::vector<std::string_view> parts = split(word, ':');
  if (parts[0] == "class") return addConstant('\7' + utf8(parts[1]));
  if (parts[0] == "string") return addConstant('\10' + utf8(parts[1]));
  const std::vector<std::string_view> member = split(parts[1], '.');
  const std::string owner = addConstant('\7' + utf8(member[0]));
  const std::string nameAndType = addConstant('\14' + utf8(member[1]) + utf8(parts[2]));
  return addConstant((parts[0] == "field" ? '\11' : '\12') + owner + nameAndType);
}

std::string ClassBuilder::addConstant(const std::string& entry) {
  const auto [found, isNew] = indices_.try_emplace(entry, static_cast<int>(indices_.size()) + 1);
  if (isNew) pool_ += entry;
  return twoBytes(found->second);
}

std::string ClassBuilder::utf8(std::string_view text) {
  return addConstant('\1' + twoBytes(text.size()) + std::string(text));
}

}  // namespace candybar::jvm
