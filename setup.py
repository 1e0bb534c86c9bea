"""The two build steps that pyproject.toml cannot declare: compile the engine, bundle the files."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import Distribution, Extension, setup
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError, ExecError, PlatformError


class BundleFiles(build_py):
    """Copy the top-level folders of files into the package, where poker/shipped.py looks."""

    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            bundle = Path(self.build_lib, "poker", "bundled")
            shutil.rmtree(bundle, ignore_errors=True)
            for folder in ("data", "static", "templates"):
                shutil.copytree(folder, bundle / folder)


def can_compile() -> bool:
    """Ask first, because the compiled modules share one library: it is all of them or none."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        command = probe.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            probe.run_command("build_ext")
        except (CCompilerError, ExecError, PlatformError, OSError):
            return False
    return True


def compiled_engine() -> list[Any]:  # mypyc's Extension is setuptools' or distutils', by version
    sources = [str(path) for path in sorted(Path("poker/engine").rglob("[a-z]*.py"))]
    # The project's own mypy settings load Django, which a build does not have.
    options = ["--config-file=", "--ignore-missing-imports"]
    return mypycify(options + sources, group_name="poker.engine.native", debug_level="0")


setup(ext_modules=compiled_engine() if can_compile() else [], cmdclass={"build_py": BundleFiles})
