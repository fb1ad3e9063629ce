"""Creatures and live exchanges, written as a scenario file would have them."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, fields, replace
from functools import cache
from itertools import count
from typing import Any

from pydantic import TypeAdapter

from overbear_rules.api import Inputs, Result, Rulebook
from overbear_rules.model.changes import Edit
from overbear_rules.model.creature import Creature, Floor, Footing, Item, Place, Position
from overbear_rules.model.dice import Dice
from overbear_rules.model.limbs import Limb
from overbear_rules.model.modifiers import total
from overbear_rules.model.situation import UNIT, Act, Situation, Terrain, Wall
from overbear_rules.model.stats import Attack, Defenses, Skills, Stats
from overbear_rules.model.weapons import Weapon, weapon_named

from ..options import added_as_sent
from .building import usual_items, usual_weapon

Json = dict[str, Any]


def _said(**values: Any) -> Json:
    """Without what is empty or false, as the format's defaults are."""
    return {key: value for key, value in values.items() if value}


def _differences(value: Any, usual: Any) -> Json:
    names = (field.name for field in fields(value))
    return {
        name: getattr(value, name) for name in names if getattr(value, name) != getattr(usual, name)
    }


def _weapon_fields(weapon: Weapon) -> Json:
    qualities = _differences(weapon, usual_weapon(weapon.name))
    qualities.pop("name", None)
    if not weapon_named(weapon.name):
        qualities["grip"] = weapon.grip
    return {"weapon": weapon.name} | _said(qualities=qualities)


def _attack_fields(attack: Attack) -> Json:
    written = _weapon_fields(attack.weapon)
    parts: dict[str, int] = {}
    for part in attack.bonus:
        parts[part.label] = parts.get(part.label, 0) + part.value
    return {
        "weapon": written["weapon"],
        "bonus": total(attack.bonus),
        "damage": None if attack.damage is None else str(attack.damage),
        "threat": attack.weapon.threat,
        "multiplier": attack.weapon.multiplier,
        **({} if (times := attack.strength_multiple) is None else {"strength_multiple": times}),
    } | _said(
        trips=attack.free_trip,
        grabs=attack.grabs,
        constrict=attack.constrict and str(attack.constrict),
        extra_damage=attack.extra_damage != Dice() and str(attack.extra_damage),
        counts_as=attack.counts_as,
        touch=attack.touch,
        energy={kind: str(dice) for kind, dice in attack.energy},
        damage_type=attack.damage_type,
        properties=attack.properties,
        bane=attack.bane,
        effects=attack.effects,
        reach=attack.reach,
        on_sheet=attack.on_sheet,
        critical_on_sheet=attack.critical_on_sheet,
        confirm_bonus=attack.confirm_bonus,
        id=attack.id,
        name=attack.name,
        bonus_parts=parts,
        qualities={
            k: v
            for k, v in written.get("qualities", {}).items()
            if k not in ("threat", "multiplier")
        },
    )


def _item_fields(item: Item) -> Json:
    return (
        {"name": item.name, "id": item.id, "kind": item.kind, "place": item.place}
        | {"hardness": item.hardness, "hit_points": item.hit_points}
        | (_weapon_fields(item.weapon) if item.weapon else {})
        | _said(dice=item.dice and str(item.dice), damage=item.damage, secured=item.secured)
        | _said(square=item.square, floor=item.floor, elevation=item.elevation, owner=item.owner)
        | _said(size=item.size, enhancement=item.enhancement, material=item.material)
    )


def _defenses_fields(defenses: Defenses) -> Json:
    return _differences(defenses, Defenses()) | _said(resistances=dict(defenses.resistances))


def _particulars_fields(stats: Stats) -> Json:
    written: Json = {}
    for key, text in stats.particulars:
        ability, _, name = key.rpartition(".")
        written.setdefault(ability, {})[name] = text
    return written


def _footing_fields(footing: Footing) -> Json:
    return _differences(footing, Footing())


def _floor_fields(floor: Floor) -> Json:
    return _said(name=floor.name, height=floor.height)


def creature_fields(creature: Creature) -> Json:
    """All but its holds and marks, which belong to a file's `state`."""
    stats, position = creature.stats, creature.position
    held = next(
        (i.id for i in creature.items if i.kind == "weapon" and i.place is Place.HAND), None
    )
    attacks = sorted(stats.attacks, key=lambda attack: attack.id != held)
    usual = usual_items(replace(stats, attacks=tuple(attacks)))
    reductions = [
        {
            "amount": dr.amount,
            "bypass": (" and " if dr.needs_all else " or ").join(dr.bypass) or "-",
        }
        for dr in stats.damage_reduction
    ]
    required = ("strength", "dexterity", "base_attack", "ac", "touch_ac", "flat_footed_ac")
    nature = ("type", "reach", "legs", "intelligence", "constitution", "speed")
    always = (*required, "fortitude", "reflex", *nature)
    rarely = (
        "armor", "natural_armor", "strength_checks", "dexterity_checks", "grapple_checks",
        "subtypes", "blindsight", "sneak_attack", "rogue_level", "uncanny_level", "extra_aoos",
    )  # fmt: skip
    return (
        {"size": stats.size, "hit_dice": stats.hit_dice, "hp": creature.health.hp}
        | {name: getattr(stats, name) for name in always}
        | {"at": position.at, "traits": sorted(stats.traits)}
        | {"feats": sorted(feat.title() for feat in stats.feats)}
        | _said(
            flight=stats.flight and asdict(stats.flight),
            skills=_differences(stats.skills, Skills()),
            attack=attacks and _attack_fields(attacks[0]),
            damage_reduction=reductions[0] if len(reductions) == 1 else reductions,
            nonlethal=creature.health.nonlethal,
            conditions=sorted(creature.conditions),
            elevation=position.elevation,
            footing=_footing_fields(position.footing),
            other_attacks=[_attack_fields(attack) for attack in attacks[1:]],
            full_attacks=[
                [_differences(limb, Limb("")) for limb in limbs] for limbs in stats.full_attacks
            ],
            unarmed=_attack_fields(stats.unarmed),
            rake=stats.rake and _attack_fields(stats.rake),
            items=[_item_fields(item) for item in creature.items if item not in usual],
            max_hp=stats.max_hp != creature.health.hp and stats.max_hp,
            temporary_hp=creature.health.temporary,
            defenses=_defenses_fields(stats.defenses),
            favored_enemies=dict(stats.favored_enemies),
            uncounted=[_said(**one._asdict()) for one in stats.uncounted],
            particulars=_particulars_fields(stats),
            hidden=creature.hidden,
            off_grid=position.off_grid,
            flipped=position.flipped,
            floor=_floor_fields(position.floor),
            **{name: getattr(stats, name) for name in rarely},
        )
        | ({} if stats.proficiencies is None else {"proficiencies": stats.proficiencies})
    )


def _waypoint(position: Position) -> Json:
    footing = _footing_fields(position.footing)
    return {"at": position.at, "elevation": position.elevation, "footing": footing} | _said(
        off_grid=position.off_grid, floor=_floor_fields(position.floor)
    )


def _map(situation: Situation) -> Json:
    """A gridless map shows in its creatures' offsets."""
    hexes = next((creature.position.hexes for creature in situation.creatures), "")
    return _said(grid=hexes and f"hex {hexes}", terrain=[*map(_terrain, situation.terrain)])


def _terrain(patch: Terrain) -> Json:
    outlines = [[(x / UNIT, y / UNIT) for x, y in one] for one in patch.outlines if len(one) > 2]
    return patch._asdict() | {"outlines": outlines}


def _wall(wall: Wall) -> Json | list[float]:
    line = [end / UNIT for end in wall[:4]]
    limits = _said(one_way=wall.one_way, floors=wall.floors)
    return {"line": line} | limits if limits else line


def _entered_totals(result: Result) -> Iterator[tuple[str, int]]:
    """By step key. One that was entered after a tie has a key of its own."""
    ties: Counter[str] = Counter()
    for roll in {id(roll): roll for entry in result.entries for roll in entry.rolls}.values():
        entered = [part.value for part in roll.parts if part.label == "as_entered"]
        if entered and roll.key in result.faces:
            key = f"{roll.key}/tie-{ties[roll.key]}" if ties[roll.key] else roll.key
            yield key, roll.total - roll.modifier + entered[0]
        ties[roll.key] += bool(roll.dice)


def _step_inputs(inputs: Inputs, result: Result) -> dict[str, Json]:
    """Every face and answer, whoever gave it, and the GM's changes."""
    written: dict[str, Json] = {
        key: {"faces": faces} for key, faces in result.faces.items() if faces
    }
    for entry in result.entries:
        if entry.question:
            written[entry.key] = {"answer": entry.answer}
    for key, entered in _entered_totals(result):
        written.setdefault(key, {})["total"] = entered
    for key, said in inputs.given.items():
        stands = said.query != "open" and not inputs.overrides.get(key, said).rerolls
        if said.sheet_excess and stands:
            written.setdefault(key, {})["sheet_excess"] = said.sheet_excess
        if said.sheet_hit is not None and key in written:
            written[key]["sheet_hit"] = said.sheet_hit
    for key, said in inputs.overrides.items():
        added = [part.model_dump(exclude_unset=True) for part in added_as_sent(said)]
        forced = {} if said.force is None else {"force": said.force}
        if changes := _said(add=added, strike=said.strike, sheet_excess=said.sheet_excess) | forced:
            written.setdefault(key, {}).update(changes)
    return written


@cache
def _edits() -> TypeAdapter[dict[str, tuple[Edit, ...]]]:
    return TypeAdapter(dict[str, tuple[Edit, ...]])


def scenario_of(
    rulebook: Rulebook,
    situation: Situation,
    act: Act,
    inputs: Inputs,
    result: Result,
    names: Mapping[str, str],
) -> str:
    """A file with which `overbear resolve` reaches the same result."""
    creatures = situation.creatures
    edits = _edits().dump_python(dict(inputs.edits), mode="json")
    step = (
        _said(actor=act.actor, do=act.verb, target=act.target)
        | dict(act.options)
        | _said(path=[_waypoint(position) for position in act.path], anyway=act.anyway)
        | {"same_turn": True}
        | _said(inputs=_step_inputs(inputs, result), edits=edits)
    )
    if all(creature.id != situation.turn for creature in creatures):
        situation = replace(situation, turn=None)  # It is the turn of someone far away.
    moment = ("in_combat", "turn", "surprise_round", "aoos_paused", "now")
    state = {name: getattr(situation, name) for name in moment} | _said(
        holds=[asdict(hold) for hold in sorted({hold for c in creatures for hold in c.holds})],
        marks={c.id: [asdict(mark) for mark in c.marks] for c in creatures if c.marks},
    )
    file = {
        "rulings": {name: r.value_in(situation.rulings) for name, r in rulebook.rulings.items()},
        "creatures": {c.id: creature_fields(c) | {"side": c.side} for c in creatures},
        "state": state,
        "walls": [_wall(wall) for wall in situation.walls],
        **_map(situation),
        "steps": [step],
    }
    return _with_names(
        json.dumps(file, indent=2, ensure_ascii=False), (c.id for c in creatures), names
    )


def _with_names(text: str, ids: Iterable[str], names: Mapping[str, str]) -> str:
    """Ids stand inside step keys and answers too, so they are replaced throughout."""
    renamed: dict[str, str] = {}
    for id in ids:
        stem = "-".join(re.findall(r"[^\W_]+", names.get(id, "").casefold())) or "creature"
        numbered = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        renamed[id] = next(name for name in numbered if name not in renamed.values())
    pattern = "|".join(map(re.escape, sorted(renamed, key=len, reverse=True)))
    return re.sub(pattern, lambda found: renamed[found[0]], text) if renamed else text
