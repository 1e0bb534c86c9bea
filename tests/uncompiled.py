"""A pytest plugin (`-p tests.uncompiled`) that imports the engine's source, not its binaries."""

import sys
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path

import poker

for package in Path(poker.__file__).with_name("engine").rglob("__init__.py"):
    folder = str(package.parent)
    sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
