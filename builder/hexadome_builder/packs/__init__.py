"""From a pack's files to typed content that knows where each value was written.

A file goes through load/pack_files (bytes), yaml/reader (nodes), and then in schema/ through
normalise (typed values), inherit (`extends`), validation (JSON Schema) and instantiate (classes).
"""

from hexadome_builder.packs.load.loaded import Loaded, LoadedPack
from hexadome_builder.packs.load.loader import load_packs
from hexadome_builder.packs.load.standalone import parse_part
from hexadome_builder.packs.yaml.load_errors import LoadError, UnknownTarget
from hexadome_builder.packs.yaml.schemaless import read_plain

__all__ = [
    "LoadError",
    "Loaded",
    "LoadedPack",
    "UnknownTarget",
    "load_packs",
    "parse_part",
    "read_plain",
]
