"""Fails unless the definitions and the bindings have the same classes, ancestors, methods and constants."""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE.parent.parent / "scripts"))
from definitions import MODULES, read_areas  # noqa: E402


def bound_members(program):
    """Maps each owner and member to its value, or to what kind of thing it is."""
    run = [program, "run", "--headless", HERE / "list_members.lua"]
    lines = subprocess.run(run, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    return {(owner, name): value for owner, name, value in (line.split("\t") for line in lines)}


def members_of(name, parts):
    members = {name: "ancestor"}
    for parent in (parent for part in parts[name] for parent in part.parents):
        # An interface exists only for the language server, so it is no ancestor.
        members |= members_of(parent, parts)
        if not any(part.is_exported for part in parts[parent]):
            del members[parent]
    for part in parts[name]:
        members |= {each.name: "object" if each.number is None else str(each.number) for each in part.constants}
        members |= {each.name: "function" for each in part.functions if not each.text.startswith("Required callback:")}
    return members


def defined_members():
    parts = defaultdict(list)
    for area in read_areas():
        for part in area.classes.values():
            parts[part.name].append(part)
    exported = [name for name in parts if any(part.is_exported for part in parts[name])]
    owners = [name for name in [*MODULES, *exported] if name.split(".")[0] in MODULES]
    members = {(owner, name): value for owner in owners for name, value in members_of(owner, parts).items()}
    for module in MODULES:
        del members[module, module]
    return members


def main(program):
    bound, defined = bound_members(program), defined_members()
    differences = sorted(key for key in bound | defined if bound.get(key) != defined.get(key))
    for key in differences:
        print(f"{key[0]}: {key[1]} is bound as {bound.get(key, 'nothing')}, defined as {defined.get(key, 'nothing')}")
    print(f"{len(bound)} members are bound, and {len(differences)} differ from their definitions.")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
