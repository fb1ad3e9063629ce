"""What the house rules add, in words: for the terminal and for the GM."""

from collections.abc import Iterator

from overbear_rules.api import HouseRule
from overbear_rules.model.words import Words, words

from ..protocol.phrases import listed, phrase
from ..protocol.views import Phrase
from .audience import Audience


def what_it_adds(rule: HouseRule, hear: Audience) -> Phrase:
    def additions() -> Iterator[Words]:
        for maneuver in rule.maneuvers:
            yield words("house_rule.maneuver", what=maneuver.title)
        for ability in rule.abilities:
            yield words(f"house_rule.{ability.kind}", what=ability.id.title())
        for ruling in rule.rulings:
            yield words("house_rule.ruling", what=words(f"setting.{ruling.name}.name"))

    added = [hear.hears(addition) for addition in additions()] or [phrase("house_rule.nothing")]
    return phrase("house_rule.adds", name=rule.name, list=listed(added))
