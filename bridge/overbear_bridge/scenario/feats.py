"""The names of the SRD's feats, so that a misspelt one is not passed over in silence."""

import re

from overbear_rules.api import Rulebook

from ..lenient import one_of

_OF_NO_BEARING = """
ability focus, acrobatic, agile, alertness, animal affinity, armor proficiency, athletic,
augment summoning, brew potion, cleave, combat casting,
craft construct, craft magic arms and armor, craft rod, craft staff, craft wand,
craft wondrous item, deceitful, deflect arrows, deft hands, diligent, dodge,
empower spell, empower spell-like ability, endurance, enlarge spell, eschew materials,
exotic weapon proficiency, extend spell, extra turning, far shot, flyby attack, forge ring,
great cleave, great fortitude, greater spell focus, greater spell penetration,
greater weapon focus, greater weapon specialization, heighten spell,
hover, improved counterspell, improved critical, improved familiar, improved initiative,
improved natural armor, improved natural attack, improved precise shot, improved shield bash,
improved turning, investigator, iron will, leadership,
lightning reflexes, magical aptitude, manyshot, martial weapon proficiency, maximize spell,
mounted archery, mounted combat, natural spell, negotiator,
nimble fingers, persuasive, point blank shot, quick draw,
quicken spell, quicken spell-like ability, rapid reload, rapid shot, ride-by attack, run,
scribe scroll, self-sufficient, shield proficiency, shot on the run, silent spell,
simple weapon proficiency, skill focus, snatch, snatch arrows, spell focus, spell mastery,
spell penetration, spirited charge, stealthy, still spell, stunning fist, toughness,
tower shield proficiency, track, two-weapon defense, weapon focus,
weapon specialization, whirlwind attack, widen spell, wingover
"""
_IGNORED = tuple(re.split(r",\s+", _OF_NO_BEARING.strip()))
_OTHER_NAMES = {"improved grappling": "improved grapple"}


def feat_named(rulebook: Rulebook, given: object) -> str | None:
    """A feat's id, without its choice of weapon. None for one that the rulebook has no use for."""
    known, bare = (
        rulebook.ids_of("feat"),
        re.sub(r"\(.*\)", "", given) if isinstance(given, str) else given,
    )
    name = one_of("feat", [*known, *_OTHER_NAMES, *_IGNORED], bare)
    return name if name in known else _OTHER_NAMES.get(name)
