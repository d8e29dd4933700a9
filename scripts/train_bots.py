"""Learn the bots' weights from self-play, starting from nothing, and write `weights.json`.

    scripts/setup encoder
    scripts/python -m pip install torch
    scripts/python scripts/train_bots.py

Each generation plays matches with the weights so far, and fits them again to the latest matches.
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
from bh2045.bots.roster import PAIRS
from bh2045.bots.weights import FILE, UNIT, Weights
from self_play import MOST_MOVES, Array, Examples, Positions, self_play, trait_names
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
RIDGE = 30.0
MOST_STRETCH = 2.0
SHARE_DRAWN = 6 / 15  # The bots train under the default options.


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
    examples: list[Examples], traits: list[str]
) -> tuple[dict[str, list[int]], list[int]]:
    """Fit the chances after moves and the hunches before them, on one hidden layer."""
    before, after = [each.to_move for each in examples], [each.played for each in examples]
    named = sorted({name for each in (*before, *after) for row in each.facts for name in row})
    facts = {name: place for place, name in enumerate(named)}
    to_move, played, moves = matrix(before, facts), matrix(after, facts), padded(examples)
    chances = torch.tensor([chance for each in examples for chance in each.chances])
    # Centred inputs learn much sooner. The means go into the bias afterwards.
    means = torch.cat([to_move[::20], played[::20]]).float().mean(0)
    first = torch.nn.Linear(len(means), HIDDEN_UNITS)
    output = torch.nn.Linear(HIDDEN_UNITS, 1, bias=False)
    head = torch.nn.Linear(HIDDEN_UNITS, len(MOVE_ROLES) * len(traits), bias=False)
    torch.nn.init.zeros_(head.weight)
    parameters = [*first.parameters(), output.weight, head.weight]
    optimizer = torch.optim.AdamW(parameters, weight_decay=WEIGHT_DECAY)
    steps = min(max(EPOCHS * len(chances) // BATCH, FEWEST_STEPS), MOST_STEPS)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, total_steps=steps)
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
        results = torch.tensor([result for each in examples for result in each.results])
        guesses = [output(first(rows.float() - means).relu()) for rows in played.split(1 << 14)]
    stretch = fit_stretch(torch.cat(guesses)[:, 0], results)
    vectors = first.weight.detach().T.clone()
    vectors[facts["always"]] += first.bias.detach() - means @ vectors
    names = [*facts, *(f"{role}: {t}" for role in (*POSITION_ROLES, *MOVE_ROLES) for t in traits)]
    inputs = dict(zip(names, whole(torch.cat([vectors, stretch * head.weight])), strict=True))
    for name, seen in zip(names, to_move.any(0) | played.any(0), strict=False):
        if not seen:
            del inputs[name]
    return inputs, whole(stretch * output.weight[0])


def fit_stretch(log_odds: Any, results: Any) -> float:
    """Labels lean on earlier guesses, which leaves the odds too near even. Find by how much."""
    stretches: list[float] = torch.linspace(1, MOST_STRETCH, 101).tolist()
    return min(stretches, key=lambda each: float(cross_entropy(each * log_odds, results)))


def whole(weights: Any) -> Any:
    return (weights.detach() * UNIT).round().int().tolist()


def fit_traits(examples: list[Examples]) -> Array:
    """Regress the chance of winning on the hands that were dealt."""
    hands = np.array([hand for each in examples for hand in each.hands], dtype=np.float64)
    wins = np.array([win for each in examples for win in each.wins]) - 0.5
    return np.linalg.solve(hands.T @ hands + RIDGE * np.eye(hands.shape[1]), hands.T @ wins)


def fit_economy(examples: list[Examples], worths: Array) -> list[float]:
    """Regress the strength of the hands to come on what the teams had in a Buy Round."""
    rows, leads = [], []
    for each in examples:
        strengths = np.array(each.hands) @ worths
        for (strength, in_hand, on_cards, ejects), games, played in each.budgets:
            rows.append([strength, in_hand, on_cards * (games - 1), ejects * (games - 1)])
            leads.append(strengths[played].mean())
    lasting, in_hand, on_cards, ejects = np.linalg.lstsq(np.array(rows), np.array(leads))[0]
    # A card's own worth reaches later games only in part, so revenue is put on the same footing.
    scale = max(lasting, 0.5) * SHARE_DRAWN
    return [max(round(float(x), 5), 0.0) for x in (in_hand, on_cards / scale, ejects / scale)]


def fit(examples: list[Examples], traits: list[str]) -> Weights:
    worths = fit_traits(examples)
    names = [*traits, *(pair.name for pair in PAIRS)]
    by_name = dict(zip(names, worths.round(5).tolist(), strict=True))
    keywords = sorted(
        {a.keyword for card in bh.ruleset("all").cards.values() for a in card.actions}
    )
    in_hand, on_card, ejection = fit_economy(examples, worths)
    return Weights(*fit_network(examples, traits), by_name, in_hand, on_card, ejection, keywords)


def as_text(weights: Weights) -> str:
    text = json.dumps(attrs.asdict(weights), separators=(",", ":"))
    return text.replace(',"', ',\n"') + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the bots' weights from self-play.")
    parser.add_argument("--jobs", type=int, default=2, help="how many processes play")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of matches")
    parser.add_argument("--out", type=Path, default=FILE, help="where to write the weights")
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    traits, generations, first, began = trait_names(), [], FIRST_SEED, time.monotonic()
    nothing = dict.fromkeys([*traits, *(pair.name for pair in PAIRS)], 0.0)
    weights = Weights({}, [0], nothing, 0.0, 0.0, 0.0, [])
    with ProcessPoolExecutor(args.jobs) as pool:
        for matches in MATCHES:
            seeds = range(first, first := first + max(round(matches * args.scale), 1))
            shares = [
                seeds[n : n + MATCHES_IN_A_TASK] for n in range(0, len(seeds), MATCHES_IN_A_TASK)
            ]
            generations.append([*pool.map(partial(self_play, as_text(weights)), shares)])
            del generations[:-GENERATIONS_KEPT]
            weights = fit([*chain(*generations)], traits)
            print(f"{len(seeds)} matches, {time.monotonic() - began:.0f} s so far", flush=True)
            args.out.write_text(as_text(weights), encoding="utf-8")


if __name__ == "__main__":
    main()
