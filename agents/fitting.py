"""Fitting one network with JAX, to recorded actions or to another model's probabilities."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray
from tqdm import trange

from agents.actions import ACTIONS
from agents.features import Features
from agents.network import Array, Bins, Network

Layers = list[tuple[jax.Array, jax.Array]]

_MASKED = -1e9


class Examples(NamedTuple):
    features: Features
    legal: NDArray[np.bool_]
    targets: Array  # a probability for each action


@dataclass(frozen=True)
class Fit:
    hidden: tuple[int, ...]
    bins: int  # the most inputs that one feature is spread over
    epochs: int
    learning_rate: float
    weight_decay: float
    dropout: float = 0.0
    batch: int = 256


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


def log_probabilities(
    layers: Layers, inputs: jax.Array, legal: jax.Array, keep: list[jax.Array] | None = None
) -> jax.Array:
    """The twin of `Network.probabilities`. `keep` scales each hidden layer, for dropout."""
    values = inputs
    for depth, (weights, biases) in enumerate(layers[:-1]):
        values = jax.nn.relu(values @ weights + biases) * (keep[depth] if keep else 1)
    weights, biases = layers[-1]
    return jax.nn.log_softmax(jnp.where(legal, values @ weights + biases, _MASKED))


def fit_network(examples: Examples, fit: Fit, random: np.random.Generator, title: str) -> Network:
    bins = fit_bins(examples.features, fit.bins)
    # Centred inputs train faster. The shift is folded into the first biases afterwards.
    centre = bins.encode(examples.features[:: len(examples.features) // 20_000 + 1]).mean(0)
    layers = _first_layers([len(bins.columns), *fit.hidden, len(ACTIONS)], random)
    batches = len(examples.features) // fit.batch
    schedule = optax.cosine_onecycle_schedule(fit.epochs * batches, fit.learning_rate, 0.15)
    optimiser = optax.adamw(schedule, weight_decay=fit.weight_decay)

    def loss(layers: Layers, batch: Examples, key: jax.Array) -> jax.Array:
        inputs = ((batch.features[:, bins.columns] - bins.starts) / bins.widths).clip(0, 1) - centre
        keep = _dropout(key, fit) if fit.dropout else None
        logs = log_probabilities(layers, jnp.asarray(inputs), jnp.asarray(batch.legal), keep)
        return -(logs * batch.targets).sum(-1).mean()

    def step(state: Any, turn: tuple[Examples, jax.Array]) -> tuple[Any, jax.Array]:
        layers, moments = state
        value, gradients = jax.value_and_grad(loss)(layers, *turn)
        updates, moments = optimiser.update(gradients, moments, layers)
        return (optax.apply_updates(layers, updates), moments), value

    epoch = jax.jit(lambda state, turns: jax.lax.scan(step, state, turns))
    state = (layers, optimiser.init(layers))
    for _ in (progress := trange(fit.epochs, desc=title, unit="epoch", leave=False)):
        order = random.permutation(len(examples.features))[: batches * fit.batch]
        shuffled = Examples._make(part[order.reshape(batches, -1)] for part in examples)
        keys = jax.random.split(jax.random.key(random.integers(2**31)), batches)
        state, losses = epoch(state, (shuffled, keys))
        progress.set_postfix(loss=f"{losses.mean():.4f}")

    (weights, biases), *rest = [(np.asarray(w), np.asarray(b)) for w, b in state[0]]
    return Network(bins, [(weights, biases - centre @ weights), *rest])


def _first_layers(widths: list[int], random: np.random.Generator) -> Layers:
    return [
        (jnp.asarray(random.normal(0, (0.5 / ins) ** 0.5, (ins, outs)), "f4"), jnp.zeros(outs))
        for ins, outs in pairwise(widths)
    ]


def _dropout(key: jax.Array, fit: Fit) -> list[jax.Array]:
    kept = jax.random.bernoulli(key, 1 - fit.dropout, (fit.batch, sum(fit.hidden)))
    return list(jnp.split(kept / (1 - fit.dropout), np.cumsum(fit.hidden)[:-1], axis=1))
