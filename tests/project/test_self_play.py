"""The bots' training is run by hand, so this keeps its examples in step with the bots."""

from pathlib import Path

from bh2045.bots.weights import FILE, learnt


def test_self_play_describes_positions_in_the_words_of_the_weights(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    from self_play import self_play, trait_names

    examples, weights = self_play(FILE.read_text(), range(0, 8, 4)), learnt()
    assert len(examples.played.facts) == len(examples.chances) > 50
    assert len(examples.to_move.facts) == len(examples.moves) > 20
    assert {fact for row in examples.played.facts for fact in row} <= weights.inputs.keys()
    assert set(trait_names()) < weights.traits.keys()
