"""Model-written inputs with independently computed answers. `why` names the trap in each."""

import json
from pathlib import Path

import pytest


def each_case(name):
    cases = json.loads(Path(__file__).with_name(f"{name}.json").read_text(encoding="utf-8"))
    return pytest.mark.parametrize("case", cases, ids=[case["why"][:50] for case in cases])
