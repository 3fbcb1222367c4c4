"""Finds the classes and data members that a keyframe would leave out, by reading the C++ sources.

- A class that derives from Object has a listFields, if it has data members.
- A listFields names each data member of its class, and calls that of each base class which has one. The class's
  other methods that take `Fields&` count as part of it.
- A class of the core that derives from Object, and of which objects are made, is named in phone/keyframe/,
  unless the Java guest has a subclass in its place.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

CORE = ("machine/", "api/", "phone/")
TABLES = "phone/keyframe/"
# Runnable::create wraps a C++ closure, which no keyframe can hold.
NEVER_STORED = {("machine/system/runnable.h", "Function")}
# Each phone has its own from the start, so a keyframe makes none.
BUILT_IN = {"Display"}

NO_CODE = re.compile(r"""
    //.* | /\*[\s\S]*?\*/ | ^\s*\#(?:.*\\\n)*.* | R"(\w*)\([\s\S]*?\)\1" | "(?:\\.|[^"\\\n])*"
  | (?<![0-9a-fA-F])'(?:\\.|[^'\\\n])+' | \[\[[\w:]+\]\]""", re.VERBOSE | re.MULTILINE)
CLASS_HEAD = re.compile(r"(?<!enum )\b(?:class|struct) ([\w:]+)(?: final)?\s*(?::(?!:)([^{};()]*))?\{")
LISTING_METHOD = re.compile(r"([\w:]+)\([^(){};]*\bFields&[^{};]*\)[\w\s]*\{")
NO_MEMBER = re.compile(r"(?:static|using|friend|typedef|template|static_assert|class|struct|enum)\b|.*\boperator\b")


@dataclass
class Class:
    name: str  # With those of the classes around it.
    file: str
    bases: list[str]
    members: list[str]
    has_list: bool
    listing_code: str = field(default="", repr=False)

    @property
    def short_name(self) -> str:
        return self.name.rpartition("::")[2]


def block_at(code: str, start: int) -> str:
    """What lies between the brace before `start` and its partner."""
    depth = 1
    for brace in re.compile("[{}]").finditer(code, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return code[start:brace.start()]
    raise ValueError("a brace is never closed")


def collapse(pattern: str, mark: str, code: str) -> str:
    """Replaces nested brackets, innermost first."""
    while (shorter := re.sub(pattern, mark, code)) != code:
        code = shorter
    return code


def members_in(body: str) -> Iterator[str]:
    body = re.sub(r"\b(?:public|protected|private):", "", collapse(r"\{[^{}]*\}", "@", body))
    # A block that no semicolon or comma follows is a method's body.
    for statement in re.split(r";|@(?!\s*[;,])", collapse(r"\([^()]*\)", "$", body)):
        statement = " ".join(statement.split())
        if NO_MEMBER.match(statement):
            continue
        for declarator in collapse(r"<[^<>]*>", " ", statement.partition("=")[0]).split(","):
            if "$" in declarator:
                break
            if found := re.search(r"(\w+)\s*(?:\[.*\]|:\s*\d+)?\s*@?\s*$", declarator):
                yield found[1]


def classes_in(code: str, file: str, outer: str = "") -> Iterator[Class]:
    position = 0
    while head := CLASS_HEAD.search(code, position):
        body = block_at(code, head.end())
        position = head.end() + len(body)
        inner = list(classes_in(body, file, f"{outer}{head[1]}::"))
        yield from inner
        for nested in reversed(list(CLASS_HEAD.finditer(body))):
            body = body[:nested.end()] + body[nested.end() + len(block_at(body, nested.end())):]
        # A guest's class often derives from a template that derives from its argument.
        bases = [name for name in re.findall(r"(\w+)\b(?!::)", head[2] or "") if name[0].isupper()]
        inline = "".join(block_at(body, method.end()) for method in LISTING_METHOD.finditer(body))
        # An interface's empty default leaves its parameter unnamed.
        has_list = re.search(r"void listFields\(Fields& \w", body) is not None
        yield Class(outer + head[1], file, bases, list(members_in(body)), has_list, inline)


class Program:
    def __init__(self, sources: Mapping[str, str]):
        """`sources` has each file's text, by its path within runtime/."""
        self.code = {file: NO_CODE.sub(" ", text) for file, text in sources.items()}
        self.classes = [each for file, code in self.code.items() for each in classes_in(code, file)]
        for file, code in self.code.items():
            for method in LISTING_METHOD.finditer(code) if "Fields&" in code else ():
                if owner := self.find(method[1].rpartition("::")[0], file):
                    owner.listing_code += block_at(code, method.end())

    def find(self, name: str, file: str) -> Class | None:
        """Of several classes with one name, the one whose path has most in common with the file's."""
        def nearness(candidate: Class) -> int:
            return next((i for i, (a, b) in enumerate(zip(candidate.file, file)) if a != b), len(file))
        candidates = [each for each in self.classes if each.name == name]
        return max(candidates, key=nearness) if candidates else None

    def ancestors(self, child: Class) -> Iterator[Class]:
        for name in child.bases:
            if (base := self.find(name, child.file)) and base is not child:
                yield base
                yield from self.ancestors(base)

    def lists_to_call(self, child: Class) -> Iterator[list[str]]:
        """For each base class that has a list, the names by which that can be called."""
        for name in child.bases:
            if (base := self.find(name, child.file)) and base is not child:
                yield from [[name]] if base.has_list else ([name, *names] for names in self.lists_to_call(base))

    def omissions(self) -> Iterator[str]:
        core = "".join(code for file, code in self.code.items() if file.startswith(CORE))
        tables = "".join(code for file, code in self.code.items() if file.startswith(TABLES))
        subclassed = {name for code in self.code.values() for name in re.findall(r"new \w+InJava<(\w+)>", code)}
        for each in self.classes:
            if (each.file, each.name) in NEVER_STORED:
                continue
            is_core_object = each.file.startswith(CORE) and any(a.name == "Object" for a in self.ancestors(each))
            if is_core_object and each.members and not each.has_list:
                yield f"{each.file}: {each.name} has members but no listFields"
            is_made = is_core_object and each.name not in BUILT_IN and has_word(core, f"new {each.short_name}")
            if is_made and each.name not in subclassed and not has_word(tables, each.short_name):
                yield f"{each.file}: {each.name} is not among the stored classes of {TABLES}"
            if each.has_list:
                yield from self.omissions_from_list(each)

    def omissions_from_list(self, owner: Class) -> Iterator[str]:
        for member in owner.members:
            if not has_word(owner.listing_code, member):
                yield f"{owner.file}: {owner.name}::listFields leaves out {member}"
        for names in self.lists_to_call(owner) if owner.file.startswith(CORE) else ():
            if not any(has_word(owner.listing_code, f"{name}::listFields") for name in names):
                yield f"{owner.file}: {owner.name}::listFields does not call {names[0]}::listFields"


def has_word(code: str, word: str) -> bool:
    return re.search(rf"\b{re.escape(word)}\b", code) is not None


def stored_names(sources: Mapping[str, str]) -> set[str]:
    """The names that the lists in these sources give their fields."""
    return {name for text in sources.values() for name in re.findall(r'\bfields(?:\.(?!refuse)\w+)?\(\s*"(\w+)"', text)}


def read_sources(runtime: Path) -> dict[str, str]:
    """Those of the core and of the guest that can be stored."""
    files = [file for folder in (*CORE, "guests/jvm", "guests/java") for file in (runtime / folder).rglob("*")]
    return {file.relative_to(runtime).as_posix(): file.read_text(encoding="utf-8")
            for file in sorted(files) if file.suffix in (".h", ".cpp")}
