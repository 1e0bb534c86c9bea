import hashlib
import json
import subprocess
import sys

import pytest

from agents import default, index, records
from agents.loading import AgentUnavailableError, load
from agents.network import Weights
from tests.agents.hands import CLONE


def test_the_weights_are_small_and_named_by_their_hash(agent):
    entry = index.entry(agent.id)
    content = (index.FOLDER / entry["file"]).read_bytes()
    digest = hashlib.sha256(content).hexdigest()
    assert (entry["file"], entry["sha256"]) == (f"{agent.id}-{digest[:8]}.bin", digest)
    assert entry["size"] == len(content) < 1_000_000


def test_only_the_weights_in_the_index_ship():
    files = {index.entry(each)["file"] for each in index.ids()}
    assert {path.name for path in index.FOLDER.glob("*.bin")} == files


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(path.read_bytes()[:-1]),
        lambda path: path.write_bytes(path.read_bytes()[:-1] + b"\x01"),
    ],
)
def test_damaged_weights_are_refused_and_the_entry_still_reads(folder, damage):
    damage(folder / index.entry(CLONE)["file"])
    with pytest.raises(AgentUnavailableError, match="Matiz AI cannot play") as refusal:
        load(CLONE, folder)
    assert str(folder) not in str(refusal.value)
    assert index.entry(CLONE, folder)["marker"] == "imitates pros, weak"


def test_weights_for_other_features_are_refused(folder):
    content = json.loads((folder / index.INDEX_NAME).read_text())
    content["agents"]["pros-clone"]["feature_version"] = 0
    (folder / index.INDEX_NAME).write_text(json.dumps(content))
    with pytest.raises(AgentUnavailableError, match="version 0 of the features"):
        load(CLONE, folder)


def test_serving_needs_neither_django_nor_a_training_framework():
    script = (
        "import sys; from tests.agents.hands import advise, spot;"
        "advise(spot('AsKs')); print({'django', 'jax', 'optax', 'lightgbm'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "set()"


def test_new_weights_drop_the_old_figures_and_delete_no_file(folder):
    old, before = load(CLONE, folder).weights, set(folder.glob("*.bin"))
    path = records.record_weights(CLONE, Weights(old.networks, {"small": 0.3}), {"seed": 5}, folder)
    entry = index.entry(CLONE, folder)
    assert set(folder.glob("*.bin")) == {path, *before}
    assert load(CLONE, folder).weights.sizes == {"small": 0.3}
    assert (entry["recipe"], entry["figures"]) == ({"seed": 5}, {})
    assert "%" not in entry["strength_note"]
    matches = set(index.entry("deepcfr")["figures"]["arena"])
    assert set(index.entry("deepcfr", folder)["figures"]["arena"]) < matches
    assert {*index.entry("deepcfr", folder)["figures"]["arena"], f"deepcfr:{CLONE}"} == matches


def test_the_same_weights_again_keep_their_figures(folder):
    records.record_weights(CLONE, load(CLONE, folder).weights, index.entry(CLONE)["recipe"], folder)
    assert index.entry(CLONE, folder) == index.entry(CLONE)


@pytest.mark.parametrize(
    ("rate", "words"), [(9, "beats a tight"), (3, "level with a tight"), (-9, "loses to a tight")]
)
def test_the_note_claims_a_win_only_beyond_two_standard_errors(folder, rate, words):
    result = {"bb_per_100": rate, "standard_error": 2}
    records.record_figures(CLONE, records.ARENA, {"pros-clone:tight": result}, folder)
    assert words in index.entry(CLONE, folder)["strength_note"]


def test_figures_that_another_run_recorded_meanwhile_are_kept(folder):
    index.entry(CLONE, folder)
    content = json.loads((folder / index.INDEX_NAME).read_text())
    content["agents"]["pros-clone"]["figures"]["arena"]["tight:loose"] = {"hands": 6}
    (folder / index.INDEX_NAME).write_text(json.dumps(content))
    records.record_figures(CLONE, records.ARENA, {"loose:tight": {"hands": 12}}, folder)
    assert {"tight:loose", "loose:tight"} <= set(index.entry(CLONE, folder)["figures"]["arena"])


def test_the_shipped_note_follows_from_the_shipped_figures(agent):
    entry = index.entry(agent.id)
    assert entry["strength_note"] == records.strength_note(agent.id, entry)
    assert "weak, and untested against strong people" in entry["strength_note"]


def test_the_app_plays_the_imitation_and_says_so():
    assert default.agent().id == CLONE
    assert "is an imitation" in default.entry()["strength_note"]
