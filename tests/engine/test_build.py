import os
import subprocess
import sys
from pathlib import Path
from shutil import which

from poker import engine


def test_the_intended_build_is_under_test(pytestconfig):
    uncompiled = pytestconfig.pluginmanager.has_plugin("tests.uncompiled")
    binaries = [
        not module.__file__.endswith(".py")
        for name, module in sys.modules.items()
        if name.startswith("poker.engine.") and "mypyc" not in name
        if not hasattr(module, "__path__")
    ]
    assert set(binaries) == {engine.COMPILED}
    if uncompiled:
        assert not engine.COMPILED
    elif which(os.environ.get("CC", "cc")):
        assert engine.COMPILED


def test_the_engine_counts_without_django():
    script = (
        "import sys; sys.modules['django'] = None; from poker import engine as e;"
        "print(e.equity(e.parse_range('AcAs'), [e.parse_range('KhKd')], ()).runouts)"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root).strip() == b"1712304"
