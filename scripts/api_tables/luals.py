"""Adds and corrects signatures and constants in definitions/, and keeps the words around them."""

import re
from collections.abc import Iterator
from pathlib import Path

from definitions import split_type

from .reader import Constant, Method, Table

LUA_TYPES = {
    **dict.fromkeys(("byte", "short", "int", "long"), "integer"),
    **dict.fromkeys(("coordinate", "float", "double"), "number"),
    "boolean": "boolean",
    "char": "string|integer",
    "String": "string",
}


def choices_in(lua_type: str) -> set[str]:
    choices = set(lua_type.replace("?", "|nil").split("|"))
    return choices | {"integer"} if "number" in choices else choices


class Definitions:
    """The files' text. A class is a local variable that is named as its table, but for capitals."""

    def __init__(self, sources: dict[Path, str]) -> None:
        self.sources = dict(sources)
        found = re.findall(r"^---@(?:class|alias) (\w+\.(\w+))", "".join(sources.values()), re.MULTILINE)
        self.types = {short: full for full, short in found} | LUA_TYPES

    def lua_type(self, java_type: str) -> str:
        name = java_type.rstrip("[]?")
        if name not in self.types:
            raise SystemExit(f"definitions/ has no class {name}")
        return self.types[name] + java_type.removeprefix(name)

    def find(self, statement: str) -> list[tuple[Path, re.Match[str]]]:
        """Statements, each with the comment above it as the first group."""
        pattern = re.compile(rf"^((?:---.*\n)*){statement}\n", re.MULTILINE)
        return [(path, match) for path, text in self.sources.items() for match in pattern.finditer(text)]

    def replace(self, path: Path, start: int, end: int, text: str) -> None:
        self.sources[path] = self.sources[path][:start] + text + self.sources[path][end:]

    def append(self, owner: str, statement: str, text: str) -> None:
        """Adds text after the last such statement, or else after the class's own."""
        home, declaration = self.find(rf"local {owner} = {{}}(?:\n\w+\.{owner} = {owner})?")[0]
        last = [declaration, *(match for path, match in self.find(statement) if path == home)][-1]
        self.replace(home, last.end(), last.end(), text)

    def update_constant(self, owner: str, constant: Constant) -> None:
        line = f"{owner}.{constant.name} = {constant.value}\n"
        found = self.find(rf"{owner}\.{constant.name} = (.+)")
        if not found:
            annotation = "---@type string\n" if constant.value.startswith('"') else ""
            self.append(owner, rf"{owner}\.\w+ = .+", annotation + line)
        for path, match in found:
            if (str(int(match[2], 16)) if match[2].startswith("0x") else match[2]) != constant.value:
                self.replace(path, match.end(1), match.end(), line)

    def signature(self, owner: str, method: Method, comment: str) -> str:
        """A type that is written already stays if it allows more, as `number` does for `integer`.
        So does one that says which classes an Object may be of."""

        def annotation(derived: str, written: str, is_optional: bool = False) -> str:
            lua_type, (old_type, words) = self.lua_type(derived), split_type(written)
            is_narrowed = derived.rstrip("?") == "Object" and old_type != ""
            if is_narrowed or choices_in(old_type + "?" * is_optional) >= choices_in(lua_type):
                return written
            return f"{lua_type} {words}".rstrip()

        lines = [line for line in comment.splitlines() if not line.startswith(("---@param", "---@return"))]
        if "final" in method.modifiers and "Final." not in comment:
            lines.append("---Final.")
        for name, each in method.parameters.items():
            old = re.search(rf"^---@param {name}(\??) (.*)", comment, re.MULTILINE)
            optional, written = old.groups() if old else ("", "")
            lines.append(f"---@param {name}{optional} {annotation(each, written, bool(optional))}")
        if method.result != "void":
            old = re.search(r"^---@return (.*)", comment, re.MULTILINE)
            lines.append(f"---@return {annotation(method.result, old[1] if old else '')}")
        separator = "." if "static" in method.modifiers else ":"
        return "\n".join([*lines, f"function {owner}{separator}{method.name}({', '.join(method.parameters)}) end\n"])

    def update_method(self, owner: str, method: Method, is_overloaded: bool) -> None:
        found = self.find(rf"function {owner}[.:]{method.name}\((.*)\) end")
        if is_overloaded or len(found) > 1:
            found = [each for each in found if len(re.findall(r"\w+", each[1][2])) == len(method.parameters)]
        if not found:
            self.append(owner, rf"function {owner}[.:].*", "\n" + self.signature(owner, method, ""))
            return
        path, match = found[0]
        self.replace(path, match.start(), match.end(), self.signature(owner, method, match[1]))


def update(sources: dict[Path, str], tables: dict[str, Table]) -> Iterator[tuple[Path, str]]:
    definitions = Definitions(sources)
    for name, table in tables.items():
        classes = definitions.find(rf"local ((?i:{name})) = {{}}")
        if not classes:
            raise SystemExit(f"definitions/ has no class for tables::{name}")
        owner = classes[0][1][2]
        for constant in table.constants:
            definitions.update_constant(owner, constant)
        names = [method.name for method in table.methods]
        for method in (each for each in table.methods if not each.fills_array):
            definitions.update_method(owner, method, names.count(method.name) > 1)
    yield from definitions.sources.items()
