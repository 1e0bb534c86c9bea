"""A pytest plugin (`-p tests.uncompiled`) that imports the engine's source, not its binaries."""

import sys
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path

import poker

_engine = str(Path(poker.__file__).with_name("engine"))
sys.path_importer_cache[_engine] = FileFinder(_engine, (SourceFileLoader, [".py"]))
