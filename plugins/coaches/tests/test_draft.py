"""The draft and the announcements (15.1, 15.2)."""

import attrs
import pytest

import bh2045_core as bh

COACHES = bh.ruleset(["coaches"]).special_cards


def kind(game):
    return game.legal_moves()[0].verb


def play_until(game, done):
    """Pass where that is legal, and make the first move where not."""
    while not done(game):
        moves = game.legal_moves()
        game.play(bh.PASS if bh.PASS in moves else moves[0])
    return game


def reach(verb, mode="exhibition", seed=1):
    game = bh.new_game(mode, expansions=["coaches"], seed=seed)
    return play_until(game, lambda game: kind(game) == verb)


def offered(game, seat):
    return [move.args[0] for move in game.legal_moves(seat) if move.args]


def drafted(game, seat):
    return [e.coach for e in game.events(seat) if e.kind == "coach-kept"]


@pytest.mark.parametrize(
    ("mode", "seats", "size"), [("expert", 2, 4), ("hot-pepper", 3, 3), ("tournament", 4, 3)]
)
def test_each_seat_keeps_one_and_passes_the_rest_to_the_next_higher(mode, seats, size):
    game = reach("draft", mode)
    packs = [offered(game, seat) for seat in range(seats)]
    assert len({coach for pack in packs for coach in pack}) == seats * size
    kept = [[] for _ in packs]
    for _ in range(size - 1):
        assert game.to_act == tuple(range(seats))
        assert [offered(game, seat) for seat in range(seats)] == packs
        for seat in reversed(range(seats)):
            kept[seat].append(packs[seat].pop(1))
            game.play(f"draft {kept[seat][-1]}", seat)
        packs = [packs[-1], *packs[:-1]]
    assert kind(game) != "draft"  # The last coach of a pack is kept without asking.
    for seat in range(seats):
        assert drafted(game, seat) == kept[seat] + packs[seat]


@pytest.mark.parametrize(
    ("mode", "buy_rounds_before", "first_game"),
    [
        ("beginner", 3, 4),
        ("standard", 3, 1),
        ("expert", 0, 3),
        ("tournament", 0, 1),
        ("solo", 3, 1),
        ("hot-pepper", 3, 4),
        ("exhibition", 0, 1),
    ],
)
def test_when_the_draft_comes_and_when_coaches_can_be_used(mode, buy_rounds_before, first_game):
    game = reach("coach", mode)
    kinds = [event.kind for event in game.events(bh.REFEREE)]
    before = kinds[: kinds.index("coaches-seen")]
    assert (before.count("in-play-cleared"), len(game.results) + 1) == (
        buy_rounds_before,
        first_game,
    )
    assert "buy-row-filled" in before


def test_solos_player_keeps_four_without_a_draft():
    game = reach("coach", "solo")
    assert len(offered(game, 0)) == 4
    assert "draft" not in game.record()
    game.play("pass")
    assert kind(game) == "play"


@pytest.mark.parametrize(("mode", "step"), [("exhibition", -1), ("hot-pepper", 1)])
def test_home_announces_first_after_the_on_deck_choices(mode, step):
    game, order = reach("coach", mode), []
    assert "puts nobody On Deck" in str(game.events(None)[-1])
    while kind(game) == "coach":
        order += game.to_act
        assert [str(e) for e in game.play("pass")] == [f"Seat {order[-1]} announces no coach."]
    assert tuple(order) == game.table.seats[::step]


def test_a_coach_lasts_one_mini_game_and_a_seat_with_none_is_not_asked():
    game = reach("coach", "tournament")
    seat, coaches = game.to_act[0], offered(game, game.to_act[0])
    while coaches:
        play_until(game, lambda game: kind(game) == "coach" and game.to_act == (seat,))
        assert offered(game, seat) == coaches
        assert "coach" not in [note.kind for note in game.view(None).notes]
        game.play(f"coach {coaches.pop(1 % len(coaches))}")
    since = len(game.events(None))
    while len(game.results) < 8:
        assert game.legal_moves(seat) != (bh.PASS,)
        game.play(game.legal_moves()[-1])
    assert f"Seat {seat} announces no coach." not in map(str, game.events(None, since))


def test_a_seats_coaches_are_secret_until_announced():
    game = reach("coach")
    assert "CO-" not in str(bh.unstructure([game.view(None), *game.events(None)]))
    coach = COACHES[offered(game, 1)[0]]
    assert str(game.play(f"coach {coach.id}")[0]) == f"Seat 1 announces {coach}."
    notes = {note.kind: note.text for note in game.view(None).notes if note.seat == 1}
    assert notes == {
        "coach": f"Coach: {coach}. {coach.text}",
        "coaches-announced": f"Coaches announced: {coach}",
    }


def test_a_lasting_coach_is_at_work_from_its_announcement():
    at_once = set()
    for seed in range(12):
        game = reach("coach", seed=seed)
        for move in game.legal_moves():
            at_once.update(e.keyword for e in game.copy().play(move) if e.kind == "action-used")
    assert at_once == {"base-running", "bench", "batting", "defense"}


def test_the_draft_reads_well():
    game = reach("draft")
    decision, pack = game.view(0).decision, [COACHES[each] for each in offered(game, 0)]
    assert (decision.kind, str(decision.moves[0])) == ("draft", f"draft {pack[0].id}")
    assert decision.prompt == "Secretly keep one coach. The rest are passed on."
    assert decision.labels[0] == f"Keep {pack[0]}: {pack[0].text}"
    assert str(game.events(0)[-1]) == f"Seat 0 looks at the coaches {', '.join(map(str, pack))}."
    assert game.events(0)[-1].coaches == tuple(coach.id for coach in pack)
    game.play(game.legal_moves()[0])
    events = game.play(game.legal_moves()[0])
    assert [str(event) for event in events] == ["Seat 0 keeps a coach.", "Seat 1 keeps a coach."]
    assert f"Seat 0 keeps {pack[0]}." in map(str, game.events(0))
    assert [note.text for note in game.view(0).notes] == [f"Coaches drafted: {pack[0]}"]


def test_the_announcement_reads_well():
    game = reach("coach")
    decision, coach = game.view(1).decision, COACHES[offered(game, 1)[0]]
    assert (decision.kind, str(decision.moves[0])) == ("coach", f"coach {coach.id}")
    assert decision.prompt == "Announce a coach for this mini-game, or pass."
    assert decision.labels[0] == f"Announce {coach}: {coach.text}"
    assert decision.labels[-1] == "Announce no coach"


def draft_of(game):
    [note] = [note for note in game.view(bh.REFEREE).notes if note.kind == "coach-draft"]
    return note.value


@pytest.mark.parametrize("mode", ["exhibition", "tournament"])
@pytest.mark.parametrize("observer", [1, None])
def test_a_sample_has_a_draft_that_could_have_happened(mode, observer):
    game = reach("draft", mode)
    while kind(game) != "play":
        real = draft_of(game)
        announced = [(e.seat, e.coach) for e in game.events(None) if e.kind == "coach-announced"]
        for seed in range(3):
            sample = game.sample(observer, seed)
            draft = draft_of(sample)
            assert sample.view(observer).notes == game.view(observer).notes
            assert [len(picks) for picks in draft.kept] == [len(picks) for picks in real.kept]
            assert all(coach in draft.kept[seat] for seat, coach in announced)
            check_passing(draft, len(real.seen[0]))
        game.play(game.legal_moves()[1])


def check_passing(draft, looks):
    dealt = [coach for packs in draft.seen for coach in packs[0]]
    assert len(set(dealt) & COACHES.keys()) == len(dealt) == draft.size * len(draft.seen)
    for seat, packs in enumerate(draft.seen):
        assert len(packs) == looks
        for turn, pack in enumerate(packs[1:]):
            assert {*pack, draft.kept[seat - 1][turn]} == set(draft.seen[seat - 1][turn])


def test_a_sample_does_not_give_away_the_other_seats_coaches():
    game = reach("coach")
    assert len({draft_of(game.sample(0, seed)).kept[1] for seed in range(8)}) > 1


def check(game):
    game.table.ruleset.invariants["coaches-drafted-fairly"].check(game.table)


@pytest.mark.parametrize("mode", ["solo", "exhibition", "tournament"])
def test_the_invariant_holds_from_the_start_to_the_first_card(mode):
    game = bh.new_game(mode, expansions=["coaches"], seed=1)
    while kind(game) != "play":
        check(game)
        game.play(game.legal_moves()[0])
    check(game)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda d: {"kept": d.kept[:1]}, "the draft lacks a seat"),
        (lambda d: {"seen": (d.seen[0][:3], d.seen[1])}, "a pack is not whole"),
        (lambda d: {"kept": (d.kept[0][:3], d.kept[1])}, "seat 0 has the wrong number of coaches"),
        (lambda d: {"kept": d.kept[::-1]}, "seat 0 kept an unseen coach"),
        (
            lambda d: {"kept": d.kept[::-1], "seen": d.seen[::-1]},
            "seat 1 announced another's coach",
        ),
        (lambda d: {"kept": d.kept[1:] * 2, "seen": d.seen[1:] * 2}, "a coach was dealt twice"),
    ],
)
def test_the_invariant_notices_a_crooked_draft(change, message):
    game = reach("coach")
    game.play(game.legal_moves()[0])
    draft = draft_of(game)
    game.table.remember(attrs.evolve(draft, **change(draft)))
    with pytest.raises(AssertionError, match=f"^{message}$"):
        check(game)
