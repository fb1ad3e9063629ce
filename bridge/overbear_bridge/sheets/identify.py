"""Which family a sheet belongs to, going by where it came from and what it is called."""

from collections.abc import Callable

from overbear_rules.model.stats import CreatureType

from .plans import BY_COMPENDIUM_ID, FAMILIES, ID_LENGTH, Plan
from .schema import Sheet
from .values import words

T = CreatureType
PEOPLE = frozenset({T.HUMANOID, T.GIANT, T.MONSTROUS_HUMANOID, T.FEY})
_BEASTS = frozenset({T.ANIMAL, T.MAGICAL_BEAST, T.VERMIN})
_TEMPLATES = frozenset(
    {"skeleton", "skeletal", "zombie", "undead", "half", "fiendish", "celestial"}
)
_PLURALS = {"wolves": "wolf", "dwarves": "dwarf", "elves": "elf"}

_BY_WORD: dict[str, list[tuple[frozenset[str], Plan]]] = {}
for _name, _plan in FAMILIES.items():
    _BY_WORD.setdefault(_name.split()[-1], []).append((frozenset(_name.split()), _plan))


def _singular(word: str) -> str:
    return word if word in _BY_WORD else _PLURALS.get(word, word.removesuffix("s"))


def _named(name: str, kind: CreatureType | None, fits: Callable[[Plan], bool]) -> Plan | None:
    """The closest type wins, then the fullest name, then the last: a wolf spider is a spider."""
    said = words(name)
    said += [_singular(word) for word in said]
    alike = _BEASTS if kind in _BEASTS else {kind}
    matches = [
        ((plan.type in alike, len(needed), position), plan)
        for position, word in enumerate(said)
        for needed, plan in _BY_WORD.get(word, ())
        if needed.issubset(said) and fits(plan)
    ]
    return max(matches, key=lambda match: match[0])[1] if matches else None


def _any_shape(name: str) -> Plan | None:
    return _named(name, None, lambda plan: True)


def _lycanthrope(name: str, kind: CreatureType | None) -> Plan | None:
    """A lycanthrope keeps its type in every form, so only the form's name tells its body."""
    said = words(name)
    if "form" not in said and "hybrid" not in said:
        return None
    if "hybrid" in said:
        return _named(f"{name} form", T.HUMANOID, lambda plan: "hybrid" in plan.name)
    form = said[: said.index("form")][-2:]
    beast = next((word.removeprefix("were") for word in said if word.startswith("were")), "")
    if not beast:
        return None
    if form[-1:] == ["animal"]:
        form = [beast]
    if form[-1:] == ["bear"]:
        form.append("brown")
    return _any_shape(" ".join(form))


def identify(sheet: Sheet, kind: CreatureType | None, token_name: str | None) -> Plan | None:
    for buff in sheet.of_type("buff"):
        if buff.active and buff.buff_type == "shapechange" and (plan := _any_shape(buff.english)):
            return plan
    for race in sheet.of_type("race"):
        return _any_shape(race.english)
    for source in (sheet.source, sheet.legacy_source, sheet.id):
        if plan := BY_COMPENDIUM_ID.get(source.rpartition(".")[2][:ID_LENGTH]):
            return plan

    if kind is None and sheet.type == "character":
        kind = T.HUMANOID
    armed = bool(sheet.of_type("weapon"))
    for name in (sheet.babele_name, sheet.name, token_name or ""):
        templated = not _TEMPLATES.isdisjoint(words(name))

        def fits(plan: Plan, templated: bool = templated) -> bool:
            """People are called Wolf and Raven, and so are vampires with swords."""
            if kind is None or plan.type is kind:
                return True
            if kind in PEOPLE:
                return plan.type in PEOPLE and plan.legs == 2 and not (plan.wings or plan.floats)
            if kind in _BEASTS:
                return plan.type not in PEOPLE and plan.type is not T.UNDEAD
            return templated or not armed

        if plan := _lycanthrope(name, kind) or _named(name, kind, fits):
            return plan
    return _named(sheet.subtypes, kind, lambda plan: plan.type is T.HUMANOID)
