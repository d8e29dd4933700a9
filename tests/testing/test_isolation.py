import random
import sys

import bh2045_core as bh
from bh2045_core import testing

SOURCE = """
import random
import bh2045_core as bh

count = 0
nested = {"seats": [0]}

class Holder:
    shared = set()

holder = Holder()
holder.turns = 0

def bh_after_turn(table, memo=[]):
    global count, late
    count = late = count + 1
    nested["seats"].append(random.random())
    Holder.shared.add(count)
    holder.turns += 1
    memo.append(count)
"""


def test_all_that_a_plugin_wrote_outside_the_game_is_put_back(tmp_path):
    (tmp_path / "leaky.py").write_text(SOURCE)
    plugin = bh.load_plugin(tmp_path / "leaky.py")
    [module] = [m for name, m in sys.modules.items() if name.startswith("bh2045_file_leaky_")]
    state = random.getstate()
    with testing.isolated(plugin):
        testing.play_out(testing.Setup("exhibition", plugin), invariants=())
        assert module.count > 0
    assert (module.count, module.nested, module.Holder.shared) == (0, {"seats": [0]}, set())
    assert (module.holder.turns, module.bh_after_turn.__defaults__) == (0, ([],))
    assert not hasattr(module, "late")
    assert random.getstate() == state
