"""Seeded random fights, which go wherever the buttons and the prompts lead."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

import pytest

from overbear_bridge.scenario.rulings import choices_of
from overbear_rules.api import menu, resolve
from overbear_rules.engine.fight import Fight
from overbear_rules.engine.inputs import Inputs, SeededDice, StepInput
from overbear_rules.engine.play import Result
from overbear_rules.events.time import time_passes
from overbear_rules.model.situation import ROUND_SECONDS, Act, Situation
from tests.rules.abilities.monsters import devourers
from tests.rules.table import armed, fighter, situation_of
from tests.support.rulebook import RULEBOOK

WEAPONS = (
    None, None, "longsword", "dagger", "spiked chain", "guisarme", "heavy flail", "whip", "bolas",
    "bite", "claw", "hoof", "lance",
)  # fmt: skip
CONDITIONS = ("prone", "flat-footed", "surprised", "shaken", "stunned", "blinded", "invisible")
FOOTINGS = ("flying", "climbing", "swimming", "riding")
WITH_MAGIC = ("blind-fight", "diehard", "power attack", "combat expertise")
FEATS = [feat for feat in RULEBOOK.ids_of("feat") if feat not in (*WITH_MAGIC, "snatch")]
TRAITS = (
    "stable", "incorporeal", "swarm", "climb speed", "untrippable", "breathless",
    "immune to criticals", "uncanny dodge", "improved uncanny dodge", "monk",
    "freedom of movement", "greased", "armor spikes", "locked gauntlet", "military saddle",
    "cannot tumble",
)  # fmt: skip
SPELLS = ("black tentacles", "telekinesis", "forceful hand", "grasping hand", "crushing hand")
BY_SPELL = {spell.replace(" ", "-") for spell in SPELLS}
OF_EFFECTS = {"effect", "end-effect", "dismiss"}
VERBS = sorted(RULEBOOK.verbs.keys() - {"stance"} - OF_EFFECTS - BY_SPELL)
IN_A_HOLD = {"break", "damage", "pin", "sleeper", "hold-sleeper", "break-pin", "rake", "drag"}
IN_A_HOLD |= {"free-grab", "reel-in"}
BY_FORCE = ("trample", "pounce", "powerful-charge", "awesome-blow")
DEVOURERS = (
    devourers.worm, devourers.stirge, devourers.vampire, devourers.dragon, devourers.cube,
    devourers.cloaker, devourers.mouther,
)  # fmt: skip
OF_DEVOURERS = {"swallow", "drain", "engulf", "fling", "crush"}
GRIDS = ("hex rows", "gridless")
MOST_QUESTIONS = 40
SHARES_THE_FIGHTS = pytest.mark.xdist_group("skirmishes")
"""Tests with this mark run in one process, so the fights are played only once."""


@dataclass(frozen=True)
class Exchange:
    situation: Situation
    act: Act
    inputs: Inputs
    dice: SeededDice
    played: Result
    pauses: tuple[Result, ...]

    def __repr__(self):
        return f"<{self.act} with {self.dice}>"


def _creature(random, square, side):
    weapon = random.choice(WEAPONS)
    fields = {
        "size": random.choice(["tiny", "small", *["medium"] * 5, "large", "large"]),
        "hp": random.choice([6, 20, 40, 60]),
        "strength": random.randint(8, 22),
        "base_attack": random.choice([1, 6, 11]),
        "side": side,
        "legs": random.choice([2, 2, 2, 4]),
        "feats": [feat for feat in FEATS if random.random() < 0.3],
        "traits": [trait for trait in TRAITS if random.random() < 0.03],
        "conditions": [condition for condition in CONDITIONS if random.random() < 0.04],
        "items": [name for name in ("buckler", "cloak", "sickle") if random.random() < 0.4],
        "temporary_hp": random.choice([0, 0, 3]),
    }
    if random.random() < 0.4:
        fields["feats"].append("improved grapple")
    if weapon in ("bite", "claw"):
        special = random.choice([{"trips": True}, {"grabs": "large", "constrict": "1d4"}])
        fields |= {"attack": armed(weapon, **special), "rake": armed("rake")}
    if random.random() < 0.15:
        fields |= {"footing": random.choice(FOOTINGS), "flight": {"wings": True}}
    return fighter(*square, weapon, **fields)


def _with_magic(random, creature):
    """All that can change a blow."""
    defenses = {
        "resistances": {"fire": 3}, "vulnerabilities": "cold", "regeneration": "fire",
        "miss_chance": 20, "mirror_images": 2, "fortification": 25,
    }  # fmt: skip
    powers = {"energy": {"fire": "1d4"}, "properties": ["icy burst", "holy"], "bane": "evil"}
    if "attack" in creature:
        creature["attack"] |= dict(random.sample(sorted(powers.items()), 2))
    creature["feats"] += random.sample(WITH_MAGIC, 2)
    creature["traits"] += random.sample(["ferocity", "hasted", "true seeing"], 1)
    creature["defenses"] = dict(random.sample(sorted(defenses.items()), 2))
    creature |= {"subtypes": "evil", "sneak_attack": 1, "uncounted": "Smite"}


def _with_long_limbs(creature):
    """It holds at a distance, bites and rakes what it holds, and rends."""
    creature["attack"] = armed("tentacle", grabs="large", reach=15, constrict="1d2")
    creature |= {"other_attacks": [armed("bite")], "rake": armed("rake"), "traits": ["impale"]}
    creature["particulars"] = {"improved grab": {"strikes": "bite"}, "rend": {"damage": "1d4"}}


def _against(devourer, creatures):
    """The first becomes the monster, and the others prey that can stand some rounds of it."""
    first, *others = creatures
    prey = fighter(weapon="dagger", hp=70, strength=28, side="b")
    monster = devourer(*creatures[others[0]]["at"], side="a")
    return {first: monster} | {id: prey | {"at": creatures[id]["at"]} for id in others[:2]}


def _as_a_brute(creature):
    """It tramples, pounces and smashes, and its foes have a specialist's answers to that."""
    creature |= {"size": "large", "hp": 60, "footing": "ground", "elevation": 0, "conditions": []}
    creature |= {"attack": armed("gore"), "rake": armed("rake"), "feats": ["awesome blow"]}
    creature["traits"] = ["trample attack", "pounce", "powerful charge", "push", "many heads"]
    creature["at"] = [-2, 0]


def _as_a_specialist(random, creature):
    creature["feats"] += ["stand still", "hold the line", "knock-down", "combat reflexes"]
    creature["traits"] += ["opportunist", random.choice(["evasion", "powerful build"])]


def _on_another_grid(random, creatures, grid):
    """Returns the scenario's fields for a map that has some difficult terrain too."""
    for creature in creatures.values():
        if grid == "gridless":
            creature["off_grid"] = [random.randint(-49, 49) / 100 for _ in "xy"]
        else:
            creature["flipped"] = random.random() < 0.5
    return {"grid": grid, "terrain": [[1, 1], [2, 3]]}


def _as_a_caster(creature, spells):
    """The GM is asked for any key ability."""
    creature |= {"size": "medium", "hp": 60, "conditions": [], "traits": list(spells)}
    creature["particulars"] = {spell: {"caster level": 3} for spell in spells}


def _trap(random, victim):
    options = {"kind": random.choice(["trip", "push", "disarm", "hold"]), "direction": "east"}
    options |= {"bonus": random.randint(-2, 12), "damage": "1d4", "rounds": random.randint(1, 3)}
    return Act("effect", victim, options=options)


def opening(
    random,
    grapple_rules,
    magic=False,
    long_limbs=False,
    brute=False,
    devourer=None,
    spells=(),
    grid=None,
):
    squares = random.sample([(x, y) for x in range(3) for y in range(3)], random.randint(3, 5))
    creatures = {
        f"Scene.s.Token.t{n}": _creature(random, square, "ab"[n % 2])
        for n, square in enumerate(squares)
    }
    if random.random() < 0.15:
        for creature in creatures.values():
            creature |= {"footing": "flying", "flight": {"wings": True}, "elevation": 200}
    for creature in creatures.values() if magic else ():
        _with_magic(random, creature)
    for creature in list(creatures.values())[::2] if long_limbs else ():
        _with_long_limbs(creature)
    if brute:
        first, *others = creatures.values()
        _as_a_brute(first)
        for creature in others:
            _as_a_specialist(random, creature)
    for creature in list(creatures.values())[:2] if spells else ():
        _as_a_caster(creature, spells)
    if devourer:
        creatures = _against(devourer, creatures)
    for creature in creatures.values():  # Or nobody would cast defensively, or fetch a component.
        creature["traits"] = [*creature.get("traits", ()), "spellcaster"]
    rulings = {name: random.choice(choices_of(r)) for name, r in RULEBOOK.rulings.items()}
    rulings |= devourers.FREED if devourer else {}
    walls = [[3, 0, 3, 2]] * random.randint(0, 1)
    rulings |= {"grapple_rules": grapple_rules}
    ground = _on_another_grid(random, creatures, grid) if grid else {}
    return situation_of(creatures, rulings=rulings, walls=walls, **ground)


def _walk(random, actor):
    here, path = (actor.mount or actor).position, []
    for _ in range(random.choice([1, 1, 2, 4])):
        x, y = here.at
        here = replace(here, at=(x + random.choice([-1, 0, 1]), y + random.choice([-1, 1])))
        path.append(here)
    mode = random.choice(["walk", "walk", "tumble", "withdraw", "crawl", "charge", "forced"])
    options = {"mode": mode, "seen": random.random() < 0.2}
    return Act("move", actor.id, options=options, path=tuple(path))


def _act(random, situation, anyway):
    actor, other = Fight(RULEBOOK, situation)[situation.turn], random.choice(situation.creatures).id
    if anyway and random.random() < 0.6:
        act = Act(random.choice(VERBS), actor.id, other, {"grant": random.choice(["", other])})
        return replace(_walk(random, actor) if random.random() < 0.2 else act, anyway=True)
    legal = [
        way.act
        for offer in menu(RULEBOOK, situation, actor.id).offers
        for way in offer.ways
        if way.refusal is None
        and offer.maneuver.verb not in ("surprise", "mark", "wield", "declare")
        and (offer.maneuver.verb != "stance" or actor.stats.subtypes)
    ]
    if not legal or random.random() < 0.12:
        return _walk(random, actor)
    if random.random() < 0.1:
        return Act("attack", actor.id, other)
    verbs = sorted({act.verb for act in legal})
    weights = [8 if verb in (*IN_A_HOLD, *BY_FORCE, "grapple", "sunder") else 1 for verb in verbs]
    weights = [60 if verb in OF_DEVOURERS else w for verb, w in zip(verbs, weights, strict=True)]
    weights = [20 if verb in BY_SPELL else w for verb, w in zip(verbs, weights, strict=True)]
    (verb,) = random.choices(verbs, weights)
    return random.choice([act for act in legal if act.verb == verb])


def _reply(random, waiting, question):
    if waiting.dice is not None:
        faces = tuple(random.randint(1, die) for die in waiting.dice)
        total = sum(faces) + random.randint(0, 9)
        by_total = StepInput(faces=random.choice([(), faces]), total=total)
        return random.choice([StepInput(faces=faces), by_total]) if faces else by_total
    if question.number:
        return StepInput(answer=str(random.choice([0, 15, 40])))
    return StepInput(answer=random.choice(question.options).id)


def to_its_end(random, situation, act, inputs, dice):
    """Answers each question at random. Fails if the questions never stop."""
    pauses = []
    while (played := resolve(RULEBOOK, situation, act, inputs, dice)).waiting:
        pauses.append(played)
        assert len(pauses) < MOST_QUESTIONS
        asked = played.waiting.questions
        replies = {key: _reply(random, played.waiting, asked[key]) for key in asked}
        inputs = replace(inputs, given={**inputs.given, **replies})
    return Exchange(situation, act, inputs, dice, played, tuple(pauses))


@cache
def skirmish(
    seed,
    grapple_rules,
    anyway=False,
    magic=False,
    rounds=4,
    long_limbs=False,
    brute=False,
    devourer=None,
    spells=(),
    grid=None,
):
    random = Random(f"{seed} {grapple_rules} {anyway}")
    situation = opening(random, grapple_rules, magic, long_limbs, brute, devourer, spells, grid)
    ids, exchanges = [creature.id for creature in situation.creatures], []

    def run(act):
        nonlocal situation
        inputs = Inputs(own_dice=tuple(ids[:1]), standing={ids[1]: {"aoo": "trip"}})
        exchanges.append(
            to_its_end(random, situation, act, inputs, SeededDice(random.randbytes(8)))
        )
        situation = replace(situation, creatures=exchanges[-1].played.creatures)

    for _ in range(rounds):
        for id in ids:
            ended, now = situation.turn, situation.now + ROUND_SECONDS * (id == ids[0])
            situation = replace(situation, turn=id, now=now)
            run(time_passes(ended=ended, new_round=id == ids[0], began=id))
            if spells and random.random() < 0.2:
                run(_trap(random, id))
            for _ in range(2):
                run(_act(random, situation, anyway))
    situation = replace(situation, turn=None, in_combat=False)
    run(time_passes(combat_ends=True))
    for _ in range(rounds):  # A timer may set another, as passing out does.
        situation = replace(situation, now=situation.now + 3600)
        run(time_passes())
    return exchanges


def skirmishes(seeds=range(16)):
    both = [(seed, rules) for seed in seeds for rules in ("twilight", "srd")]
    return [
        *(skirmish(seed, rules, anyway) for seed, rules in both for anyway in (False, True)),
        *(skirmish(seed, "srd", magic=True) for seed in seeds[:6]),
        *(skirmish(seed, rules, brute=True) for seed, rules in both[:6]),
        *(skirmish(seed, rules, long_limbs=True) for seed, rules in both[:6]),
        *(
            skirmish(seed, rules, brute=seed == 0, grid=grid)
            for seed, rules in both[:4]
            for grid in GRIDS
        ),
        *(skirmish(0, rules, devourer=one) for one in DEVOURERS for rules in ("twilight", "srd")),
        *(
            skirmish(seed, rules, spells=(spell,))
            for seed, spell in enumerate(SPELLS)
            for rules in ("twilight", "srd")
        ),
    ]


def every_exchange():
    return [exchange for exchanges in skirmishes() for exchange in exchanges]
