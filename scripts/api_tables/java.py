"""Completes the Java class library with what the tables and the C++ exceptions already say."""

import re
from collections.abc import Iterator
from pathlib import Path

from .reader import Constant, Method, Table

MARKER = re.compile(r"^    // The build declares the rest from (.+)\.\n", re.MULTILINE)


def java_type(name: str) -> str:
    return "int" if name == "coordinate" else re.sub("[?&]", "", name)


def access(modifiers: list[str]) -> str:
    return "protected" if "protected" in modifiers else "public"


def declare_constant(constant: Constant, in_interface: bool) -> str:
    written = [word for word in constant.modifiers if word != "protected"]
    type_name = written[0] if written else "String" if constant.value.startswith('"') else "int"
    prefix = "" if in_interface else f"{access(constant.modifiers)} static final "
    return f"{prefix}{type_name} {constant.name} = {constant.value}{'L' * (type_name == 'long')};"


def declare_method(method: Method, in_interface: bool) -> str:
    others = [word for word in method.modifiers if word != "protected"]
    prefix = [] if in_interface else [access(method.modifiers), *others, "native"]
    parameters = ", ".join(f"{java_type(each)} {name}" for name, each in method.parameters.items())
    throws = f" throws {method.throws}" if method.throws else ""
    return " ".join([*prefix, java_type(method.result), f"{method.name}({parameters}){throws};"])


def is_declared(method: Method, source: str) -> bool:
    """Whether the source declares a method of that name and number of parameters."""
    lists = re.findall(rf"^    (?:[\w\[\]]+ )+{method.name}\(([^)]*)\)", source, re.MULTILINE)
    return any(len(re.findall(r"[^,]*\w", each)) == len(method.parameters) for each in lists)


def is_interface(source: str) -> bool:
    return re.search(r"^(public )?interface ", source, re.MULTILINE) is not None


def tables_named_in(source: str) -> list[str]:
    marker = MARKER.search(source)
    return re.findall(r"tables::(\w+)", marker[1]) if marker else []


def with_members(source: str, constants: list[Constant], methods: list[Method]) -> str:
    in_interface = is_interface(source)
    declarations = [declare_constant(each, in_interface) for each in constants]
    declarations += [declare_method(each, in_interface) for each in methods if not is_declared(each, source)]
    return MARKER.sub(lambda _: "".join(f"    {each}\n" for each in declarations), source)


def complete(sources: dict[Path, str], tables: dict[str, Table]) -> Iterator[tuple[Path, str]]:
    """A table's constants go to its interface if it has one, and otherwise to its class."""
    named = {path: tables_named_in(source) for path, source in sources.items()}
    if unpaired := tables.keys() ^ {name for names in named.values() for name in names}:
        raise SystemExit(f"Each of these needs both a table and a Java class that names it: {', '.join(unpaired)}")
    interfaces = {name for path, names in named.items() if is_interface(sources[path]) for name in names}
    for path, names in named.items():
        source = sources[path]
        homes = [name for name in names if is_interface(source) or name not in interfaces]
        constants = [each for name in homes for each in tables[name].constants]
        yield path, with_members(source, constants, [each for name in names for each in tables[name].methods])


def renamed_classes(sources: dict[Path, str], original: str, package: str) -> Iterator[tuple[Path, str]]:
    """The classes of one package, moved into another."""
    for path, source in sources.items():
        if path.parent == Path(*original.split(".")):
            yield Path(*package.split("."), path.name), source.replace(f"package {original};", f"package {package};")


def exception_classes(headers: str) -> Iterator[tuple[Path, str]]:
    """A class with the two usual constructors for each `using Alias = Thrown<"name", Parent>`."""
    found = re.findall(r'using (\w+) =\s+Thrown<"([\w.]+)", (\w+)>', headers)
    java_names = {alias: name for alias, name, _ in found}
    for _, name, parent in found:
        package, _, simple = name.rpartition(".")
        yield Path(name.replace(".", "/") + ".java"), (
            f"package {package};\n"
            f"public class {simple} extends {java_names.get(parent, parent)} {{\n"
            f"    public {simple}() {{}}\n"
            f"    public {simple}(String message) {{ super(message); }}\n"
            "}\n")
