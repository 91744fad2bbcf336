"""Fails if folders of the source import each other in a circle, at any depth.

The contracts in pyproject.toml order only the top folders. Imports for annotations count.
"""

import sys
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

import grimp


def main() -> None:
    graph = grimp.build_graph("hexadome_engine", "hexadome_builder", cache_dir=None)
    # A package's `__init__` only names what is inside it.
    folders = {it: it.rpartition(".")[0] for it in graph.modules if not graph.find_children(it)}
    imports: dict[str, dict[str, str]] = {}
    for module, folder in folders.items():
        for imported in graph.find_modules_directly_imported_by(module):
            if (other := folders.get(imported, imported)) != folder:
                imports.setdefault(folder, {})[other] = f"{module} imports {imported}"
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        circle = error.args[1]
        links = (imports[folder][other] for other, folder in pairwise(circle))
        sys.exit("\n  ".join(["These folders import each other:", *links]))


if __name__ == "__main__":
    main()
