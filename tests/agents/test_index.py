import hashlib
import json
import subprocess
import sys

import pytest

from agents import index, records
from agents.network import Weights


def test_the_weights_are_small_and_named_by_their_hash():
    entry = index.default_agent()
    content = (index.FOLDER / entry["file"]).read_bytes()
    digest = hashlib.sha256(content).hexdigest()
    assert (entry["file"], entry["sha256"]) == (f"pros-clone-{digest[:8]}.bin", digest)
    assert entry["size"] == len(content) < 1_000_000
    assert [path.name for path in index.FOLDER.glob("*.bin")] == [entry["file"]]


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(path.read_bytes()[:-1]),
        lambda path: path.write_bytes(path.read_bytes()[:-1] + b"\x01"),
    ],
)
def test_damaged_weights_are_refused_and_the_entry_still_reads(folder, damage):
    damage(folder / index.default_agent()["file"])
    with pytest.raises(index.AgentUnavailableError, match="Matiz AI cannot play") as refusal:
        index.load_weights(folder)
    assert str(folder) not in str(refusal.value)
    assert index.default_agent(folder)["marker"] == "imitates pros, weak"


def test_weights_for_other_features_are_refused(folder):
    content = json.loads((folder / index.INDEX_NAME).read_text())
    content["agents"]["pros-clone"]["feature_version"] = 0
    (folder / index.INDEX_NAME).write_text(json.dumps(content))
    with pytest.raises(index.AgentUnavailableError, match="version 0 of the features"):
        index.load_weights(folder)


def test_serving_needs_no_training_framework():
    script = (
        "import sys; from agents import policy; from tests.agents.hands import spot;"
        "policy.advise(spot('AsKs')); print({'jax', 'optax', 'lightgbm'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "set()"


def test_new_weights_replace_the_old_and_drop_their_figures(folder):
    old = index.load_weights(folder)
    path = records.record_weights(Weights(old.networks, {"small": 0.3}), {"seed": 5}, folder)
    entry = index.default_agent(folder)
    assert list(folder.glob("*.bin")) == [path]
    assert index.load_weights(folder).sizes == {"small": 0.3}
    assert (entry["recipe"], entry["figures"]) == ({"seed": 5}, {})
    assert "%" not in entry["strength_note"]


def test_the_same_weights_again_keep_their_figures(folder):
    records.record_weights(index.load_weights(folder), index.default_agent()["recipe"], folder)
    assert index.default_agent(folder) == index.default_agent()


@pytest.mark.parametrize(
    ("rate", "words"), [(9, "beats a tight"), (3, "level with a tight"), (-9, "loses to a tight")]
)
def test_the_note_claims_a_win_only_beyond_two_standard_errors(folder, rate, words):
    result = {"bb_per_100": rate, "standard_error": 2}
    records.record_figures(records.ARENA, {"pros-clone:tight": result}, folder)
    assert words in index.default_agent(folder)["strength_note"]


def test_figures_that_another_run_recorded_meanwhile_are_kept(folder):
    index.default_agent(folder)
    content = json.loads((folder / index.INDEX_NAME).read_text())
    content["agents"]["pros-clone"]["figures"]["arena"]["tight:loose"] = {"hands": 6}
    (folder / index.INDEX_NAME).write_text(json.dumps(content))
    records.record_figures(records.ARENA, {"loose:tight": {"hands": 12}}, folder)
    assert {"tight:loose", "loose:tight"} <= set(index.default_agent(folder)["figures"]["arena"])


def test_the_shipped_note_follows_from_the_shipped_figures():
    entry = index.default_agent()
    assert entry["strength_note"] == records.strength_note("pros-clone", entry["figures"])
    for words in ("imitation", "weak", "untested against strong people"):
        assert words in entry["strength_note"]
