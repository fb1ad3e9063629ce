from overbear_bridge.memo import Memo


def test_the_value_that_was_used_longest_ago_makes_room():
    memo, worked_out = Memo(2), []
    for key in "abacab":
        assert memo.get(key, lambda key=key: worked_out.append(key) or key.upper()) == key.upper()
    assert worked_out == list("abcb")


def test_nothing_is_locked_while_a_value_is_worked_out():
    memo = Memo(2)
    assert memo.get("outer", lambda: memo.get("inner", lambda: 1) + 1) == 2
