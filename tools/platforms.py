"""`python -m tools.platforms`: the lock installs on every system and Python that the README names.

uv judges from the lock alone, with no network. Every package must have a wheel.
"""

import shutil
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
)


def refusals(folder: Path) -> list[str]:
    """What uv says of each system on which the lock would not install."""
    uv, lock = shutil.which("uv") or ROOT / ".tools/bin/uv", folder / "pylock.toml"
    export = ["export", "--locked", "--all-groups", "--all-extras", "--no-emit-project"]
    subprocess.run([uv, *export, "-o", lock], cwd=ROOT, stdout=subprocess.DEVNULL, check=True)
    install = ["pip", "install", "--quiet", "--offline", "--dry-run", "--no-build"]
    found = []
    for platform, python in product(PLATFORMS, PYTHONS):
        system = ["--python-platform", platform, "--python-version", python]
        command = [uv, *install, *system, "--target", folder, "-r", lock]
        tried = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        if tried.returncode:
            found.append(f"{platform}, Python {python}: {tried.stderr.strip()}")
    return found


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if faults := refusals(Path(scratch)):
            sys.exit("\n".join(faults))
    print(f"The lock installs on {len(PLATFORMS)} systems, with Python {', '.join(PYTHONS)}.")
