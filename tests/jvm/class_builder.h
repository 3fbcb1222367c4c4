#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace candybar::jvm {

// Assembles class files that no compiler would write.
//
// Code is words. A mnemonic or a number is a byte. "name:" is a label, and ">name" two bytes of
// distance to it from the last mnemonic. These are two bytes of index into the constant pool:
// "class:a/B", "string:text", "field:a/B.name:I" and "method:a/B.name:()V".
class ClassBuilder {
public:
  static constexpr int isPublic = 0x0001;
  static constexpr int isStatic = 0x0008;

  struct Handler {
    std::string_view start;
    std::string_view end;
    std::string_view handler;
  };

  explicit ClassBuilder(std::string_view name, std::string_view parent = "java/lang/Object");

  ClassBuilder& implement(std::string_view interface);
  ClassBuilder& field(std::string_view name, std::string_view descriptor, int flags = 0);

  // It has a stack of 6 slots, and 300 variables. Its handlers catch anything.
  ClassBuilder& method(std::string_view name, std::string_view descriptor, std::string_view code,
                       int flags = isStatic, const std::vector<Handler>& handlers = {});

  // Names the source file, and gives later methods a LineNumberTable with just these bytes in it.
  ClassBuilder& debugged(std::string_view sourceFile, const std::string& lineTable);

  std::string bytes() const;

private:
  using Labels = std::map<std::string_view, int>;

  std::string assemble(std::string_view code, Labels& labels);
  std::string constantFor(std::string_view word);
  std::string addConstant(const std::string& entry);
  std::string utf8(std::string_view text);

  std::map<std::string, int> indices_;
  std::string pool_;
  std::string names_;
  std::vector<std::string> interfaces_;
  std::vector<std::string> fields_;
  std::vector<std::string> methods_;
  std::vector<std::string> attributes_;
  std::vector<std::string> codeAttributes_;
};

}  // namespace candybar::jvm
