"""Which of the engine's modules mypyc compiles, and how their source is made ready for it."""

import ast
from pathlib import Path

_FOLDERS = ("geometry", "state", "rules", "sequence", "bots")
"""Not those that declare content: it is read through its annotations, which mypyc drops."""
_LEFT_PLAIN = ("__init__", "invariants", "referee", "markers", "mission_setup")
_PLAIN_RECORD = "dataclass(eq=False, slots=True)"


def to_compile(engine: Path) -> list[Path]:
    """The rules, the bots, and the parts of the language that declare no content."""
    files = sorted(file for folder in _FOLDERS for file in engine.glob(f"{folder}/*.py"))
    return [file for file in files if file.stem not in _LEFT_PLAIN]


def made_ready(source: str) -> str:
    """The same module, in a form that mypyc can import and makes faster code of."""
    module = ast.parse(source)
    body: list[ast.stmt] = []
    for statement in module.body:
        body.append(_as_final(statement))
        if isinstance(statement, ast.If) and ast.unparse(statement.test) == "TYPE_CHECKING":
            body += _placeholders_for(statement)
        elif isinstance(statement, ast.ClassDef):
            _spell_out_init(statement)
    imports = [n for n, each in enumerate(body) if isinstance(each, ast.Import | ast.ImportFrom)]
    body.insert(imports[-1] + 1 if imports else 0, ast.parse("from typing import Final").body[0])
    return ast.unparse(ast.Module(body, [])) + "\n"


def _as_final(statement: ast.stmt) -> ast.stmt:
    """A constant that is marked as one isn't looked up by its name at every use."""
    match statement:
        case ast.Assign(value=ast.Call(func=ast.Name(id="TypeVar"))):
            return statement
        case ast.Assign(targets=[ast.Name(id=name)], value=value) if name.isupper():
            return ast.parse(f"{name}: Final = ({ast.unparse(value)})").body[0]
        case ast.AnnAssign(ast.Name(id=name), kind, ast.expr() as value) if name.isupper():
            return ast.parse(f"{name}: Final[{ast.unparse(kind)}] = ({ast.unparse(value)})").body[0]
    return statement


def _placeholders_for(block: ast.If) -> list[ast.stmt]:
    """mypyc looks up the types of a class's fields as it imports, but any value will do."""
    imports = [each for each in block.body if isinstance(each, ast.ImportFrom)]
    names = ["object", *(alias.asname or alias.name for each in imports for alias in each.names)]
    return ast.parse(f"globals().update(dict.fromkeys({names!r}, object))").body


def _spell_out_init(record: ast.ClassDef) -> None:
    """The `__init__` that `dataclass` writes would be left to the interpreter."""
    if [ast.unparse(each) for each in record.decorator_list] != [_PLAIN_RECORD]:
        return
    parameters, lines = ["self"], []
    for statement in record.body:
        match statement:
            case ast.FunctionDef(name="__post_init__"):
                lines.append("self.__post_init__()")
            case ast.AnnAssign(value=ast.Call(keywords=[ast.keyword(arg="init")])):
                pass
            case ast.AnnAssign(
                ast.Name(id=name), kind, ast.Call(keywords=[ast.keyword("default_factory", make)])
            ):
                parameters.append(f"{name}: {ast.unparse(kind)} | None = None")
                lines.append(f"self.{name} = {ast.unparse(make)}() if {name} is None else {name}")
            case ast.AnnAssign(ast.Name(id=name), kind, value):
                default = f" = {ast.unparse(value)}" if value else ""
                parameters.append(f"{name}: {ast.unparse(kind)}{default}")
                lines.append(f"self.{name} = {name}")
    init = f"def __init__({', '.join(parameters)}) -> None: {'; '.join(lines)}"
    record.body += ast.parse(init).body
    record.decorator_list = [ast.parse("dataclass(eq=False, init=False)", mode="eval").body]
