"""Each kind of mark that has a sign can be put into words."""

import pytest

from overbear_bridge.assets import MODULE
from overbear_bridge.wording.language import wording
from tests.support.rulebook import RULEBOOK

WITH_SIGNS = {
    kind: entry.sign
    for kind, entry in {**RULEBOOK.timers, **RULEBOOK.next_attack_bonuses}.items()
    if entry.sign
}


def test_a_stall_and_both_stages_of_a_sleeper_have_signs():
    assert WITH_SIGNS.items() >= {
        ("stalled", "falling"),
        ("sleeper", "fading"),
        ("passing out", "fading"),
    }


@pytest.mark.parametrize("kind", WITH_SIGNS)
def test_a_sign_has_its_sentence_and_its_picture(kind):
    assert f"lasting.{kind}" in wording()
    assert (MODULE / "icons" / f"{WITH_SIGNS[kind]}.svg").is_file()
