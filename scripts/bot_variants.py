"""Loads a copy of the sensible bot from a folder of its modules, with any values for its weights.

A weight is any number that is written with a decimal point, apart from 0.0 and 1.0.
"""

import ast
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from hexadome_engine import bots

FOLDER = Path(bots.__file__).parent
SHARED = ("__init__", "bitboard", "dice_odds", "lookahead", "random_bot", "rollouts")
"""These have no weight of the sensible bot's, and their caches are slow to fill."""


class Weight(NamedTuple):
    module: str
    line: int
    start: int
    end: int
    value: float


class Source(ast.NodeTransformer):
    def __init__(self, folder=FOLDER, fitted=()):
        """`fitted` names the modules whose weights can be given."""
        self.folder, self.weights, self._code = folder, [], {}
        for file in sorted(folder.glob("*.py")):
            if file.stem not in SHARED:
                self._module, tree = file.stem, ast.parse(file.read_text("utf-8"))
                tree = ast.fix_missing_locations(self.visit(tree)) if file.stem in fitted else tree
                self._code[f"{bots.__name__}.{file.stem}"] = compile(tree, file, "exec")

    def visit_Constant(self, node):
        if type(node.value) is not float or node.value in (0.0, 1.0):
            return node
        place = node.lineno, node.col_offset, node.end_col_offset
        self.weights.append(Weight(self._module, *place, node.value))
        return ast.Name(f"_weight_{len(self.weights) - 1}", ast.Load())

    def bot(self, values=None):
        """The class, in modules of its own."""
        values = values or [weight.value for weight in self.weights]
        self._values = {f"_weight_{n}": value for n, value in enumerate(values)}
        usual = {name: sys.modules.pop(name, None) for name in (bots.__name__, *self._code)}
        sys.modules[bots.__name__] = package = ModuleType(bots.__name__)
        package.__path__ = []
        sys.meta_path.insert(0, self)
        try:
            return import_module(f"{bots.__name__}.sensible").SensibleBot
        finally:
            sys.meta_path.remove(self)
            sys.modules.update({name: module for name, module in usual.items() if module})

    def find_spec(self, name, *_):
        return ModuleSpec(name, self) if name in self._code else None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        vars(module).update(self._values)
        exec(self._code[module.__name__], vars(module))

    def write(self, values):
        for weight, value in reversed(list(zip(self.weights, values, strict=True))):
            file = self.folder / f"{weight.module}.py"
            lines = file.read_bytes().split(b"\n")
            line, number = lines[weight.line - 1], str(float(f"{value:.2g}")).encode()
            lines[weight.line - 1] = line[: weight.start] + number + line[weight.end :]
            file.write_bytes(b"\n".join(lines))
