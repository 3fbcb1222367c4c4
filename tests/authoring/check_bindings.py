"""Fails unless the definitions and the bindings have the same classes, ancestors, methods and constants."""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE.parent.parent / "scripts"))
from definitions import MODULES, read_areas  # noqa: E402

TEST_PHONE = "candybar.TestPhone"


def bound_members(program):
    """Maps each owner and member to its value, or to what kind of thing it is."""
    commands = [["run", "--headless", HERE / "list_members.lua"], ["test", HERE / "list_phone_methods.lua"]]
    output = "".join(subprocess.check_output([program, *command], text=True) for command in commands)
    rows = [line.split("\t") for line in output.splitlines() if "\t" in line]
    return {(owner, name): value for owner, name, value in rows}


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
    plain_tables = [*MODULES, TEST_PHONE]
    owners = plain_tables + exported
    members = {(owner, name): value for owner in owners for name, value in members_of(owner, parts).items()}
    for name in plain_tables:
        del members[name, name]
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
