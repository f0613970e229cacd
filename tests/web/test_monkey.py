from tests.web.rig.monkey import Monkey


def test_a_short_monkey_run(visitor):
    monkey = Monkey(visitor.open(), seed=1)
    monkey.run(200)
    assert len(monkey.screens) > 1
