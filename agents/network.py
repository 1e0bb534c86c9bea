"""The network, in numpy, and its file: named arrays in numpy's zip format, with no pickle."""

import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.features import STAGES, Features

Array = NDArray[np.float32]
Layer = tuple[Array, Array]  # weights and biases
Row = tuple[Features, NDArray[np.bool_], Array]  # to learn from: inputs, legal actions, targets
Rows = dict[str, list[Row]]  # by stage

STORED = np.float16  # half the file, for no measurable loss; the sums are done in 32 bits


class Bins(NamedTuple):
    """Each input rises from 0 to 1 over one stretch of one feature.

    A number so spread over a few inputs lets the first layer bend where it needs to, and a value
    beyond any met in training counts as the furthest that was.
    """

    columns: NDArray[np.int32]
    starts: Array
    widths: Array

    def encode(self, features: Features) -> Array:
        inputs: Array = (features.take(self.columns, -1) - self.starts) / self.widths
        return np.minimum(np.maximum(inputs, 0, out=inputs), 1, out=inputs)


class Network(NamedTuple):
    bins: Bins
    layers: Sequence[Layer]

    def outputs(self, features: Features) -> Array:
        """For one decision, or a row for each of many."""
        values = self.bins.encode(features)
        for weights, biases in self.layers[:-1]:
            values = np.maximum(values @ weights + biases, 0)
        weights, biases = self.layers[-1]
        outputs: Array = values @ weights + biases
        return outputs

    def probabilities(self, features: Features, legal: NDArray[np.bool_]) -> Array:
        """Illegal actions get exactly 0."""
        return softmax(self.outputs(features), legal)


def softmax(logits: Array, legal: NDArray[np.bool_]) -> Array:
    masked = np.where(legal, logits, -np.inf)
    odds: Array = np.exp(masked - masked.max(-1, keepdims=True))
    odds /= odds.sum(-1, keepdims=True)
    return odds


class Weights(NamedTuple):
    networks: Mapping[str, Network]  # by stage
    sizes: Mapping[str, float]  # see agents.sizing

    def to_bytes(self) -> bytes:
        arrays: dict[str, NDArray[np.generic]] = {
            "size names": np.array(list(self.sizes)),
            "sizes": np.array(list(self.sizes.values())),
        }
        for stage, network in self.networks.items():
            arrays |= {f"{stage} {name}": part for name, part in network.bins._asdict().items()}
            for depth, (weights, biases) in enumerate(network.layers):
                arrays[f"{stage} weights {depth}"] = weights.astype(STORED)
                arrays[f"{stage} biases {depth}"] = biases.astype(STORED)
        file = io.BytesIO()
        np.savez_compressed(file, allow_pickle=False, **arrays)
        return file.getvalue()

    @staticmethod
    def from_bytes(content: bytes) -> "Weights":
        with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
            sizes = zip(arrays["size names"].tolist(), arrays["sizes"].tolist(), strict=True)
            return Weights({stage: _network(arrays, stage) for stage in STAGES}, dict(sizes))


def _network(arrays: np.lib.npyio.NpzFile, stage: str) -> Network:
    depths = range(sum(name.startswith(f"{stage} weights") for name in arrays))
    layers = [
        (
            arrays[f"{stage} weights {depth}"].astype(np.float32),
            arrays[f"{stage} biases {depth}"].astype(np.float32),
        )
        for depth in depths
    ]
    return Network(Bins(*[arrays[f"{stage} {name}"] for name in Bins._fields]), layers)
