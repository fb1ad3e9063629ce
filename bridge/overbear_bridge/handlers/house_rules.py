"""Telling the GM when a world is opened with other house rules than it last had."""

from ..protocol.phrases import phrase
from ..views.audiences import gm_audience
from ..views.notices import message
from ..wording.house_rules import what_it_adds
from ..world.world import World


def tell_of_changed_house_rules(world: World) -> None:
    """A forgotten option must not take a feat's bonus out of every roll, in silence."""
    before, now = world.settings.told_of_house_rules, world.rulebook.house_rules
    names = tuple(rule.name for rule in now)
    lines = [what_it_adds(rule, gm_audience(world)) for rule in now if rule.name not in before]
    if gone := [name for name in before if name not in names]:
        lines.append(phrase("house_rule.gone", names=", ".join(gone)))
    if lines:
        world.change_settings(told_of_house_rules=names)
        world.outbox.tell("house-rules", message("house_rule.changed", *lines))
