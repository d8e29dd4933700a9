import pytest

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios


@pytest.mark.parametrize(
    ("arguments", "nearest"),
    [
        ({"mode": "hotpepper"}, "hot-pepper"),
        ({"options": {"buyrow": 3}}, "buy_row"),
        ({"expansions": ["rallycap"]}, "rally_cap"),
        ({"teams": ["NewYork", "Boston"]}, "New York"),
    ],
)
def test_a_missing_separator_is_a_mistake(arguments, nearest):
    with pytest.raises(bh.SetupError, match=f"did you mean '{nearest}'"):
        bh.new_game(**arguments)


def test_letter_case_and_the_choice_of_separator_are_not():
    game = bh.new_game("Hot Pepper", expansions=["Rally-Cap"], options={"Buy Row": 3})
    view = game.view(None)
    assert (view.mode, view.expansions, len(view.buy_row)) == ("hot-pepper", ("rally_cap",), 3)


def test_one_option_in_two_spellings_is_refused():
    with pytest.raises(bh.SetupError, match="'buy_row' is given twice"):
        bh.new_game(options={"buy_row": 3, "buy-row": 4})


def test_a_scenario_key_without_its_separator_is_refused():
    with pytest.raises(bh.FormatError, match="did you mean 'to_act'"):
        parse_scenarios('[[scenario]]\nname = "x"\nexpect = { toact = ["visitor"] }')
