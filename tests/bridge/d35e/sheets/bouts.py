"""Each special ability, played through the rules against a dummy and held to what the SRD prints.

A trial yields the faults that it finds. The dummy is always hit, fails every save and loses every
check, so a trial sees all of an ability's rolls.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from overbear_bridge.d35e.sheets import Reading
from overbear_rules.abilities.monsters.swallow_whole.gizzard import HIT_POINTS
from overbear_rules.api import Inputs, Result, aoos_of, menu, reports, resolve
from overbear_rules.model.creature import Creature, Position
from overbear_rules.model.dice import Dice
from overbear_rules.model.modifiers import total
from overbear_rules.model.rulings import Rulings
from overbear_rules.model.situation import ROUND_SECONDS, Act, Situation
from overbear_rules.model.size import SIZES, Size, resized
from tests.bridge.d35e.sheets.specials import Special
from tests.rules.table import armed, fighter, situation_of
from tests.support.rulebook import RULEBOOK

SRD = Rulings(grapple_rules="srd")
TWILIGHT = Rulings(monsters_ignore_size_limit=True)
Faults = Iterator[str]

_LIMBS = {
    "bite": "bite", "claw": "claw", "pincer": "pincer", "slam": "slam", "pseudopod": "slam",
    "tail": "tail", "coil": "tail", "talon": "talon", "tentacle": "tentacle",
    "tendril": "tentacle", "arm": "arm",
}  # fmt: skip
_NUMBERS = ("five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


@cache
def _dummy(size: Size) -> Creature:
    hopeless = dict.fromkeys(("ac", "touch_ac", "flat_footed_ac", "fortitude", "reflex"), -99)
    hopeless |= dict.fromkeys(("strength_checks", "dexterity_checks", "grapple_checks"), -99)
    knife = armed("dagger", bonus=-99)
    fields = fighter(size=size, hp=99_999, attack=knife, side="foes", reach=5, **hopeless)
    return situation_of({"dummy": fields}).creatures[0]


def _dice(key: str, index: int, faces: int, rerolls: int) -> int:
    return 10 if faces == 20 else faces


class Bout:
    """The monster, whose turn it is, and a dummy beside it. It keeps each figure rolled."""

    def __init__(self, reading: Reading, size: Size, rulings: Rulings) -> None:
        it = Creature("it", reading.stats, reading.health, Position((0, 0)), items=reading.items)
        has_reach = reading.stats.reach or any(a.reach for a in reading.stats.attacks)
        beside = Position((SIZES[it.stats.size].squares if has_reach else 0, 0))
        both = it.but(side="party"), _dummy(size).but(position=beside)
        self.situation = Situation(both, rulings, in_combat=True, turn="it")
        self.figures: list[str] = []
        self.heeds = ""
        """A pattern for the keys of the rolls that count, so that a bite cannot pass for more."""
        self.answers = {"aoo": "pass"}

    @property
    def dummy(self) -> Creature:
        return next(creature for creature in self.situation.creatures if creature.id == "dummy")

    def play(self, act: Act) -> Result:
        inputs = Inputs(standing={"dummy": self.answers}, unattended=True)
        result = resolve(RULEBOOK, self.situation, act, inputs, _dice)
        if not result.refused:
            self.situation = replace(self.situation, creatures=result.creatures)
        rolls = (roll for entry in result.entries for roll in entry.rolls)
        for roll in (roll for roll in rolls if re.search(self.heeds, roll.key)):
            faces, modifier = tuple(faces for faces, _ in roll.dice), total(roll.parts)
            if faces == (20,):
                self.figures.append(f"{modifier:+}")
            else:
                self.figures += [str(Dice(faces, modifier)), *[f"against {modifier}"] * (not faces)]
        return result

    def does(self, verb: str, anyway: bool = False, **options: int | str) -> bool:
        """Whether it succeeds. Unless it is done anyway, the monster must have a button for it."""
        before = self.situation
        result = self.play(Act(verb, "it", "dummy", options, anyway=anyway))
        succeeded = bool(result.outcome and result.outcome.success)
        if anyway or not succeeded:
            return succeeded
        ways = (w for offer in menu(RULEBOOK, before, "it", ["dummy"]).offers for w in offer.ways)
        return any(way.act.verb == verb and way.refusal is None for way in ways)

    def strikes(self, limb: str, times: int = 1) -> bool:
        """Whether it has such an attack."""
        attacks = self.situation.creatures[0].stats.attacks
        attack = next((attack for attack in attacks if attack.goes_by(limb)), None)
        return bool(attack) and all(
            self.does("attack", anyway=True, weapon=attack.id) for _ in range(times)
        )

    def takes_hold(self, limb: str = "") -> None:
        """By whatever means it has, and then a round passes."""
        if not self.does("free-grab", anyway=True, hits=2, weapon=limb):
            self.does("grapple", anyway=True)
        self.a_round_passes()

    def a_round_passes(self) -> None:
        for ended, began in (("it", "dummy"), ("dummy", "it")):
            now = self.situation.now + ROUND_SECONDS // 2
            self.situation = replace(self.situation, turn=began, now=now)
            self.play(reports.time_passes(ended=ended, began=began, new_round=began == "it"))


class Trial:
    """One ability of one monster, under one set of grapple rules."""

    def __init__(self, reading: Reading, special: Special, rulings: Rulings) -> None:
        self.reading, self.special, self.rulings = reading, special, rulings
        self.size = reading.stats.size

    def against(self, size: Size | None = None) -> Bout:
        return Bout(self.reading, size or resized(self.size, -1), self.rulings)

    def lacking(self, bout: Bout, *more: str) -> Faults:
        wanted = self.special.figures.union(more)
        yield from (f"no {figure}" for figure in sorted(wanted.difference(bout.figures)))

    def up_to_its_limit(self, works: Callable[[Bout], bool], usual: int = -1, *more: str) -> Faults:
        """It works on the largest that it may take, with its figures, and on nothing larger."""
        largest = self.special.largest(self.size, usual)
        if not works(bout := self.against(largest)):
            yield f"fails on a {largest} foe"
            return
        yield from self.lacking(bout, *more)
        if largest is not Size.COLOSSAL and works(self.against(resized(largest, 1))):
            yield f"works on a foe above {largest}"

    def simply(self, works: Callable[[Bout], bool]) -> Faults:
        bout = self.against()
        yield from self.lacking(bout) if works(bout) else ["is not played"]

    def grapple_bonus(self, more: int = 0) -> list[str]:
        found = re.search(r"/([+-]\d+)", self.special.block.get("base attack/grapple", ""))
        return [f"{int(found[1]) + more:+}"] if found and self.rulings is SRD else []


def _improved_grab(trial: Trial) -> Faults:
    text = trial.special.paragraph
    said = " ".join(re.findall(r"(?:hits? |improved grab ability on )[^.,]*", text))
    limbs = {limb for word, limb in _LIMBS.items() if re.search(rf"\b{word}", said)}
    hits = 2 if re.search(r"with (both|two)", said) else 1
    per_claw = re.findall(r"\+(\d) bonus on the grapple check for each", text)
    bonus = trial.grapple_bonus(sum(map(int, per_claw)))
    usual = 0 if "engulf" in trial.special.block.get("special attacks", "") else -1  # A mouther.
    for limb in sorted(limbs) or [a.weapon.name for a in trial.reading.stats.attacks if a.grabs]:

        def grabs(bout: Bout, limb: str = limb, times: int = hits) -> bool:
            return bout.strikes(limb, times) and bool(bout.dummy.holds)

        yield from (f"{limb}: {fault}" for fault in trial.up_to_its_limit(grabs, usual, *bonus))
        if hits > 1 and grabs(trial.against(), times=1):
            yield "one hit is enough"
    yield from _what_follows_a_grab(trial, "tentacle" if "tendril" in said else "")
    yield from ["no attack grabs"] * (not any(a.grabs for a in trial.reading.stats.attacks))


def _what_follows_a_grab(trial: Trial, limb: str) -> Faults:
    deals = r"automatically deal(?:s|ing) (bite|tentacle) damage"
    strikes = r"hold and (?:can |makes a )?(sting|bite)"
    for found in re.finditer(f"{deals}|{strikes}", trial.special.paragraph):
        name, bout = found[1] or found[2], trial.against()
        attack = next((a for a in trial.reading.stats.attacks if a.goes_by(name)), None)
        bout.does("free-grab", anyway=True, hits=2, weapon=limb)
        if attack and str(attack.damage) not in bout.figures:
            yield f"no {name} follows"


def _on_a_won_check(trial: Trial) -> Faults:
    """Constriction and the like, with each limb that grabs."""
    limbs = [attack.id for attack in trial.reading.stats.attacks if attack.grabs]
    bouts = [trial.against(trial.special.largest(trial.size)) for _ in limbs or [""]]
    for bout, limb in zip(bouts, limbs or [""], strict=True):
        bout.takes_hold(limb)
        bout.heeds, bout.figures = "constrict|impale", []
        if not (bout.does("damage") and bout.figures):
            yield "is not played"
    bouts[0].figures = [figure for bout in bouts for figure in bout.figures]
    yield from trial.lacking(bouts[0])
    yield from ["does not silence"] * ("cannot speak" in trial.special.paragraph)


def _rake(trial: Trial) -> Faults:
    bout = trial.against()
    bout.takes_hold()
    bout.figures.clear()
    claws = 6 if "six claws" in trial.special.paragraph else 2
    if not bout.does("rake") or sum("d" in figure for figure in bout.figures) != claws:
        yield f"does not make {claws} attacks"
    if trial.rulings is SRD:  # In the Grasp is -2 on the printed bonus.
        yield from trial.lacking(bout)


def _rend(trial: Trial) -> Faults:
    text = trial.special.paragraph
    limb = next((name for name in ("blade", "tentacle", "bite") if name in text), "claw")
    hits = 1 if "establishes a hold" in text else 2

    def rends(bout: Bout, times: int = hits) -> bool:
        bout.heeds = "rend"
        return bout.strikes(limb, times) and bool(bout.figures)

    yield from trial.simply(rends)
    if hits > 1 and rends(trial.against(), times=1):
        yield "one hit is enough"


def _swallow_whole(trial: Trial) -> Faults:
    def swallows(bout: Bout) -> bool:
        bout.takes_hold()
        if not bout.does("swallow"):
            return False
        bout.figures.clear()
        bout.a_round_passes()
        bout.play(Act("attack", "dummy", "it", anyway=True))
        return True

    yield from trial.up_to_its_limit(swallows)
    cut = re.search(r"deal(?:ing)? (\d+) points of damage (?:to|in)", trial.special.paragraph)
    if cut and HIT_POINTS.of(trial.reading.stats) != int(cut[1]):
        yield f"is not cut open by {cut[1]}"


def _engulf(trial: Trial) -> Faults:
    def engulfs(bout: Bout) -> bool:
        if "three or more mouths" in trial.special.paragraph:
            bout.takes_hold()
            for _ in range(3):
                bout.does("drain", anyway=True)
            bout.a_round_passes()
        return bout.does("engulf")

    return trial.up_to_its_limit(engulfs)


def _attach(trial: Trial) -> Faults:
    bout = trial.against(Size.MEDIUM)
    bout.does("attack", anyway=True)
    yield from trial.lacking(bout) if bout.dummy.holds else ["is not played"]


def _blood_drain(trial: Trial) -> Faults:
    bout = trial.against(Size.SMALL)
    bout.takes_hold()
    bout.does("drain")
    bout.play(Act("rip-off", "dummy", "it", anyway=True))
    has_fed = any(mark.kind in ("drained", "fed") for mark in bout.situation.creatures[0].marks)
    yield from trial.lacking(bout) if has_fed else ["is not played"]


def _snatch(trial: Trial) -> Faults:
    def snatches_and_flings(bout: Bout) -> bool:
        if not (any(map(bout.strikes, ("bite", "claw", "talon"))) and bout.dummy.holds):
            return False
        bout.a_round_passes()
        return bout.does("fling")

    return trial.up_to_its_limit(snatches_and_flings, -1, *trial.grapple_bonus())


def _crush(trial: Trial) -> Faults:
    def crushes(bout: Bout) -> bool:
        pinned = bout.does("crush")
        bout.a_round_passes()
        return pinned

    is_a_squeeze = "successful grapple check" in trial.special.paragraph
    return _on_a_won_check(trial) if is_a_squeeze else trial.up_to_its_limit(crushes, -3)


def _trample(trial: Trial) -> Faults:
    is_the_riders_feat = "trample" in trial.special.block.get("feats", "").lower()
    if is_the_riders_feat:
        return iter(["lacks the feat"] * (not trial.reading.stats.has("trample")))

    def runs_over(bout: Bout) -> bool:
        """It goes just far enough to cover the dummy, as a token may be dragged."""
        unhurt, span = bout.dummy.health, SIZES[bout.dummy.stats.size].squares
        bout.play(Act("trample", "it", path=tuple(Position((x + 1, 0)) for x in range(span))))
        return bout.dummy.health != unhurt

    return trial.up_to_its_limit(runs_over)


def _pounce(trial: Trial) -> Faults:
    line = trial.special.block.get("full attack") or trial.special.block.get("attacks", "")
    blows = re.findall(r"(?:^|and |, )(\d* ?)[a-z ]+ \+\d+", line.lower().partition(" or ")[0])
    wanted = sum(int(count.strip() or 1) for count in blows)
    wanted += 2 * ("rake" in trial.special.block.get("special attacks", ""))
    bout = trial.against(Size.COLOSSAL)
    bout.does("pounce")
    if (made := sum(figure.startswith("+") for figure in bout.figures)) != wanted:
        yield f"makes {made} attacks, not {wanted}"


def _powerful_charge(trial: Trial) -> Faults:
    """The printed bonus of a minotaur's gore is without the +2 for charging."""
    bout = trial.against()
    bout.does("powerful-charge")
    bout.figures += [f"{int(one) - 2:+}" for one in bout.figures if one.startswith("+")]
    return trial.lacking(bout)


def _push(trial: Trial) -> Faults:
    bout = trial.against()
    bout.answers = {"aoo": "attack"}
    if not bout.does("bull-rush") or aoos_of(RULEBOOK, bout.dummy)[1]:
        yield "provokes"


def _trip(trial: Trial) -> Faults:
    limbs = ["bite", *["claw"] * ("claw or bite" in trial.special.paragraph)]
    for limb in limbs:
        yield from trial.simply(
            lambda b, limb=limb: b.strikes(limb) and "prone" in b.dummy.conditions
        )


def _heads(trial: Trial) -> Faults:
    heads = 5 + _NUMBERS.index(trial.reading.name.lower().partition("-")[0])
    if (count := aoos_of(RULEBOOK, trial.against().situation.creatures[0])[0]) != heads:
        yield f"has {count} AoOs, not {heads}"


def _not_played(trial: Trial) -> Faults:
    yield "is not played"


TRIALS: dict[str, Callable[[Trial], Faults]] = {
    "improved grab": _improved_grab,
    "constrict": _on_a_won_check,
    "impale": _on_a_won_check,
    "rake": _rake,
    "rend": _rend,
    "swallow whole": _swallow_whole,
    "engulf": _engulf,
    "attach": _attach,
    "blood drain": _blood_drain,
    "snatch": _snatch,
    "crush": _crush,
    "trample": _trample,
    "pounce": _pounce,
    "powerful charge": _powerful_charge,
    "awesome blow": lambda trial: trial.up_to_its_limit(lambda bout: bout.does("awesome-blow")),
    "push": _push,
    "trip": _trip,
    "heads": _heads,
}


def faults_of(reading: Reading, special: Special) -> list[str]:
    """Under the SRD's grapple rules, and under Twilight's with monsters freed from its limit."""
    play = TRIALS.get(special.name, _not_played)
    found = (fault for rules in (SRD, TWILIGHT) for fault in play(Trial(reading, special, rules)))
    return list(dict.fromkeys(found))
