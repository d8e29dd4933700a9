"""Learn the bots' weights from self-play, and write `weights.json`.

    scripts/setup encoder
    scripts/python -m pip install torch
    scripts/python scripts/train_bots.py [--resume MATCHES]

Each generation plays matches with the weights so far, and fits them again to the latest matches.
It starts from nothing, or with `--resume` adds one generation to the weights that there are.
"""

import argparse
import json
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import attrs
import numpy as np
import torch
from bh2045.bots.inputs import MOVE_ROLES, POSITION_ROLES
from bh2045.bots.knowhow import knowhow_for
from bh2045.bots.roster import PAIRS
from bh2045.bots.weights import FILE, UNIT, Weights, learnt
from self_play import KEYWORDS, MOST_MOVES, Array, Examples, Positions, self_play, trait_names
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

import bh2045_core as bh

MATCHES = (100, 200, 400, 800, 1500, 3000, 5000, 6000)  # In each generation.
GENERATIONS_KEPT = 3
FIRST_SEED = 10**6  # Far from the benchmarks' seeds.
HIDDEN_UNITS = 48
EPOCHS, BATCH, LEARNING_RATE, WEIGHT_DECAY = 8, 256, 0.006, 0.1
RANKING = 6.0  # How much more the differences between moves count than their level.
FEWEST_STEPS, MOST_STEPS = 1000, 30_000
MATCHES_IN_A_TASK = 50
RIDGE, RIDGE_FOR_KEYWORDS = 30.0, 300.0
MOST_STRETCH = 2.0
PRACTICE_GAMES = 900
# To resume, the network takes smaller steps, and is then moved part of the way back.
RESUMED_LEARNING_RATE, RESUMED_EPOCHS, KEPT = 0.001, 4, 0.4


def matrix(batches: list[Positions], facts: dict[str, int]) -> Any:
    on = [row for each in batches for row in each.facts]
    rows = np.zeros((len(on), len(facts)), dtype=np.float16)
    for row, names in zip(rows, on, strict=True):
        row[[facts[name] for name in names]] = 1
    return torch.from_numpy(np.hstack([rows, [row for each in batches for row in each.traits]]))


def padded(examples: list[Examples]) -> Any:
    """Stack the moves of all positions. A place with no move has a chance of -1."""
    moves = [rows for each in examples for rows in each.moves]
    stacked = np.zeros((len(moves), MOST_MOVES, moves[0].shape[1]), dtype=np.float16)
    stacked[:, :, 1] = -1
    for place, rows in zip(stacked, moves, strict=True):
        place[: len(rows)] = rows
    return torch.from_numpy(stacked)


def hunch_loss(hidden: Any, output: Any, head: Any, moves: Any) -> Any:
    roles, labels = moves[:, :, 0].long(), moves[:, :, 1]
    card, discard = moves[:, :, 2:].chunk(2, dim=2)
    by_role = head(hidden).view(len(hidden), len(MOVE_ROLES), -1).transpose(1, 2)
    guesses = (card @ by_role).gather(2, roles[:, :, None]) + discard @ by_role[:, :, -1:]
    guesses, real = guesses[:, :, 0] + output(hidden), labels >= 0
    errors = (guesses.sigmoid() - labels) * real
    apart = (errors - errors.sum(1, keepdim=True) / real.sum(1, keepdim=True)) * real
    return cross_entropy(guesses[real], labels[real]) + RANKING * apart.square().sum() / real.sum()


def fit_network(
    examples: list[Examples], traits: list[str], start: Weights | None
) -> tuple[dict[str, list[int]], list[int]]:
    """Fit the chances after moves and the hunches before them, on one hidden layer."""
    before, after = [each.to_move for each in examples], [each.played for each in examples]
    named = {name for each in (*before, *after) for row in each.facts for name in row}
    named |= {name for name in (start.inputs if start else ()) if ":" not in name}
    facts = {name: place for place, name in enumerate(sorted(named))}
    names = [*facts, *(f"{role}: {t}" for role in (*POSITION_ROLES, *MOVE_ROLES) for t in traits)]
    to_move, played, moves = matrix(before, facts), matrix(after, facts), padded(examples)
    chances = torch.tensor([chance for each in examples for chance in each.chances])
    # Centred inputs learn much sooner. The means go into the bias afterwards.
    means = torch.cat([to_move[::20], played[::20]]).float().mean(0)
    first = torch.nn.Linear(len(means), HIDDEN_UNITS)
    output = torch.nn.Linear(HIDDEN_UNITS, 1, bias=False)
    head = torch.nn.Linear(HIDDEN_UNITS, len(MOVE_ROLES) * len(traits), bias=False)
    torch.nn.init.zeros_(head.weight)
    parameters = [*first.parameters(), output.weight, head.weight]
    if start:
        load(start, names, means, parameters)
    began = [each.detach().clone() for each in parameters]
    rate, epochs = (RESUMED_LEARNING_RATE, RESUMED_EPOCHS) if start else (LEARNING_RATE, EPOCHS)
    optimizer = torch.optim.AdamW(parameters, weight_decay=0 if start else WEIGHT_DECAY)
    steps = min(max(epochs * len(chances) // BATCH, FEWEST_STEPS), MOST_STEPS)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, total_steps=steps)
    for _ in range(steps):
        these, those = torch.randint(len(played), (BATCH,)), torch.randint(len(to_move), (BATCH,))
        hidden = first(torch.cat([played[these], to_move[those]]).float() - means).relu()
        loss = cross_entropy(output(hidden[:BATCH])[:, 0], chances[these])
        loss += hunch_loss(hidden[BATCH:], output, head, moves[those].float())
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    with torch.no_grad():
        for now, was in zip(parameters, began, strict=True) if start else ():
            now.lerp_(was, KEPT * (was != 0))  # What is new keeps all that it has learnt.
        results = torch.tensor([result for each in examples for result in each.results])
        guesses = [output(first(rows.float() - means).relu()) for rows in played.split(1 << 14)]
    stretch = fit_stretch(torch.cat(guesses)[:, 0], results)
    vectors = first.weight.detach().T.clone()
    vectors[facts["always"]] += first.bias.detach() - means @ vectors
    inputs = dict(zip(names, whole(torch.cat([vectors, stretch * head.weight])), strict=True))
    for name, seen in zip(names, to_move.any(0) | played.any(0), strict=False):
        if not seen and not (start and name in start.inputs):
            del inputs[name]
    return inputs, whole(stretch * output.weight[0])


def load(start: Weights, names: list[str], means: Any, parameters: list[Any]) -> None:
    """Give the network the weights so far."""
    nothing = [0] * HIDDEN_UNITS
    vectors = torch.tensor([start.inputs.get(name, nothing) for name in names]) / UNIT
    first, head = vectors[: len(means)], vectors[len(means) :]
    values = first.T, means @ first, torch.tensor([start.outputs]) / UNIT, head
    with torch.no_grad():
        for parameter, value in zip(parameters, values, strict=True):
            parameter.copy_(value)


def fit_stretch(log_odds: Any, results: Any) -> float:
    """Labels lean on earlier guesses, which leaves the odds too near even. Find by how much."""
    stretches: list[float] = torch.linspace(1, MOST_STRETCH, 101).tolist()
    return min(stretches, key=lambda each: float(cross_entropy(each * log_odds, results)))


def whole(weights: Any) -> Any:
    return (weights.detach() * UNIT).round().int().tolist()


def fit_strengths(examples: list[Examples], names: list[str], start: Weights | None) -> Array:
    """Regress the chance of winning on the hands that were dealt: on `names`, then on keywords."""
    hands = np.array([hand for each in examples for hand in each.hands], dtype=np.float64)
    wins = np.array([win for each in examples for win in each.wins]) - 0.5
    products, count = hands.T @ hands, len(names)
    ridge, known = (
        np.diag([RIDGE] * count + [RIDGE_FOR_KEYWORDS] * len(KEYWORDS)),
        np.zeros(len(products)),
    )
    if start:  # The matches behind the weights so far count as much as these.
        known[:] = [start.traits[name] for name in names] + [
            start.keywords.get(k, 0) for k in KEYWORDS
        ]
        ridge[:count, :count] += products[:count, :count]
    return known + np.linalg.solve(products + ridge, hands.T @ (wins - hands @ known))


def fit(examples: list[Examples], traits: list[str], start: Weights | None = None) -> Weights:
    names = [*traits, *(pair.name for pair in PAIRS)]
    strengths = fit_strengths(examples, names, start).round(5).tolist()
    weights = Weights(
        *fit_network(examples, traits, start),
        traits=dict(zip(names, strengths, strict=False)),
        keywords=dict(zip(KEYWORDS, strengths[len(names) :], strict=True)),
        lessons={},
        moves=sorted({move for each in examples for move in each.offered}),
    )
    practice = knowhow_for(bh.new_game(expansions="all", seed=0).table, weights).practice
    lessons = sorted(practice.lessons(range(FIRST_SEED, FIRST_SEED + PRACTICE_GAMES)).items())
    return attrs.evolve(
        weights, lessons={key: [round(x, 4) for x in each] for key, each in lessons}
    )


def as_text(weights: Weights) -> str:
    text = json.dumps(attrs.asdict(weights), separators=(",", ":"))
    return text.replace(',"', ',\n"') + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the bots' weights from self-play.")
    parser.add_argument("--jobs", type=int, default=2, help="how many processes play")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of matches")
    parser.add_argument("--out", type=Path, default=FILE, help="where to write the weights")
    parser.add_argument("--resume", type=int, metavar="MATCHES", help="add one such generation")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="that of the first match")
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    traits, generations, first, began = trait_names(), [], args.seed, time.monotonic()
    nothing = dict.fromkeys([*traits, *(pair.name for pair in PAIRS)], 0.0)
    start = learnt() if args.resume else None
    weights = start or Weights({}, [0], nothing, {}, {}, [])
    with ProcessPoolExecutor(args.jobs) as pool:
        for matches in [args.resume] if args.resume else MATCHES:
            seeds = range(first, first := first + max(round(matches * args.scale), 1))
            shares = [
                seeds[n : n + MATCHES_IN_A_TASK] for n in range(0, len(seeds), MATCHES_IN_A_TASK)
            ]
            generations.append([*pool.map(partial(self_play, as_text(weights)), shares)])
            del generations[:-GENERATIONS_KEPT]
            weights = fit([*chain(*generations)], traits, start)
            print(f"{len(seeds)} matches, {time.monotonic() - began:.0f} s so far", flush=True)
            args.out.write_text(as_text(weights), encoding="utf-8")


if __name__ == "__main__":
    main()
