"""Fitting a network with JAX. It needs the `train` dependency group, which the server does not."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray
from tqdm import tqdm

from agents.features import Features
from agents.network import Array, Bins, Network, Row

Layers = list[tuple[jax.Array, jax.Array]]

_MASKED = -1e9
_STEPS_A_CALL = 50  # every call has one shape, so that JAX compiles once for any amount of data
_ONE_CYCLE = ((0, 0.15, 1), (0.2, np.pi / 2, np.pi))  # the rate is the squared sine of this
_ADAM = optax.scale_by_adam()


class Examples(NamedTuple):
    features: Features
    legal: NDArray[np.bool_]
    targets: Array  # by action: its probability, or its advantage


Loss = Callable[[jax.Array, Examples], jax.Array]


@dataclass(frozen=True)
class Fit:
    hidden: tuple[int, ...]
    bins: int  # the most inputs that one feature is spread over
    epochs: int
    learning_rate: float
    weight_decay: float
    dropout: float = 0.0
    batch: int = 256


def examples_of(rows: list[Row]) -> Examples:
    return Examples._make(map(np.array, zip(*rows, strict=True)))


def joined(parts: list[Examples]) -> Examples:
    return Examples._make(map(np.concatenate, zip(*parts, strict=True)))


def fit_bins(features: Features, most: int) -> Bins:
    """Cut each feature at its quantiles. One that takes few values is cut at each of them."""
    stretches = []
    for column, values in enumerate(features.T):
        edges = np.unique(values)
        if len(edges) > most + 1:
            varied = values[values > edges[0]]  # the least is often a stand-in for "none"
            quantiles = np.quantile(varied, np.linspace(0, 1, most + 1)[1:], method="lower")
            edges = np.unique(np.round([edges[0], *quantiles], 3))
        stretches += [(column, low, high - low) for low, high in pairwise(edges)]
    columns, starts, widths = zip(*stretches, strict=True)
    return Bins(np.array(columns, np.int32), np.array(starts, "f4"), np.array(widths, "f4"))


def untrained(like: Examples, fit: Fit, random: np.random.Generator) -> Network:
    """Random weights, with bins that suit these examples."""
    bins = fit_bins(like.features, fit.bins)
    (first, biases), *rest = [
        (random.normal(0, (0.5 / ins) ** 0.5, (ins, outs)).astype("f4"), np.zeros(outs, "f4"))
        for ins, outs in pairwise([len(bins.columns), *fit.hidden, like.legal.shape[1]])
    ]
    return Network(bins, [(first, biases - _centre(bins, like) @ first), *rest])


def outputs(layers: Layers, inputs: jax.Array, keep: list[jax.Array] | None = None) -> jax.Array:
    """The twin of `Network.outputs`. `keep` scales each hidden layer, for dropout."""
    values = inputs
    for depth, (weights, biases) in enumerate(layers[:-1]):
        values = jax.nn.relu(values @ weights + biases) * (keep[depth] if keep else 1)
    weights, biases = layers[-1]
    return values @ weights + biases


def log_probabilities(logits: jax.Array, legal: NDArray[np.bool_]) -> jax.Array:
    return jax.nn.log_softmax(jnp.where(legal, logits, _MASKED))


def cross_entropy(logits: jax.Array, batch: Examples) -> jax.Array:
    return -(log_probabilities(logits, batch.legal) * batch.targets).sum(-1).mean()


def squared_error(values: jax.Array, batch: Examples) -> jax.Array:
    return jnp.where(batch.legal, (values - batch.targets) ** 2, 0).sum(-1).mean()


def fit_network(
    examples: Examples,
    fit: Fit,
    random: np.random.Generator,
    title: str,
    loss: Loss = cross_entropy,
    start: Network | None = None,
) -> Network:
    """AdamW on a one-cycle schedule, from `start` or from random weights."""
    bins, ((first, biases), *rest) = start or untrained(examples, fit, random)
    # Centred inputs train faster. The shift is folded into the first biases afterwards.
    centre = _centre(bins, examples)
    layers = [(first, biases + centre @ first), *rest]
    order = np.concatenate([random.permutation(len(examples.legal)) for _ in range(fit.epochs)])
    calls = max(len(order) // (fit.batch * _STEPS_A_CALL), 1)
    batches = np.resize(order, (calls, _STEPS_A_CALL, fit.batch))
    done = np.linspace(0, 1, calls * _STEPS_A_CALL, endpoint=False, dtype="f4").reshape(calls, -1)
    rates = fit.learning_rate * np.sin(np.interp(done, *_ONE_CYCLE), dtype="f4") ** 2
    state = (layers, _ADAM.init(layers))
    for rows, rate in zip(tqdm(batches, title, leave=False), rates, strict=True):
        turns = (Examples._make(part[rows] for part in examples), rate)
        state = _descend(state, turns, bins, centre, random.integers(2**31), fit, loss)
    (first, biases), *rest = [(np.asarray(w), np.asarray(b)) for w, b in state[0]]
    return Network(bins, [(first, biases - centre @ first), *rest])


@partial(jax.jit, static_argnames=("fit", "loss"))
def _descend(
    state: Any, turns: Any, bins: Bins, centre: Array, seed: int, fit: Fit, loss: Loss
) -> Any:
    def objective(layers: Layers, batch: Examples, key: jax.Array) -> jax.Array:
        inputs = ((batch.features[:, bins.columns] - bins.starts) / bins.widths).clip(0, 1) - centre
        keep = _dropout(key, fit) if fit.dropout else None
        return loss(outputs(layers, jnp.asarray(inputs), keep), batch)

    def step(state: Any, turn: Any) -> tuple[Any, None]:
        (layers, moments), (batch, rate, key) = state, turn
        moves, moments = _ADAM.update(jax.grad(objective)(layers, batch, key), moments)
        layers = jax.tree.map(lambda x, dx: x - rate * (dx + fit.weight_decay * x), layers, moves)
        return (layers, moments), None

    keys = jax.random.split(jax.random.key(seed), _STEPS_A_CALL)
    return jax.lax.scan(step, state, (*turns, keys))[0]


def _centre(bins: Bins, examples: Examples) -> Array:
    centre: Array = bins.encode(examples.features[:: len(examples.features) // 20_000 + 1]).mean(0)
    return centre


def _dropout(key: jax.Array, fit: Fit) -> list[jax.Array]:
    kept = jax.random.bernoulli(key, 1 - fit.dropout, (fit.batch, sum(fit.hidden)))
    return list(jnp.split(kept / (1 - fit.dropout), np.cumsum(fit.hidden)[:-1], axis=1))
