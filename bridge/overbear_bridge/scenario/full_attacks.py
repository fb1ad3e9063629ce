"""Full attacks as a scenario file writes them."""

import re
from typing import Annotated, get_args

from pydantic import BeforeValidator, Field

from overbear_rules.model.limbs import Limb, Role
from overbear_rules.model.weapons import weapon_named

from ..errors import unknown
from ..lenient import AsList, Count, Lenient, Number, word
from .arms import AttackSpec

MAX_LIMBS = 100


class LimbSpec(Lenient):
    attack: str
    count: Annotated[Count, Field(ge=1, le=MAX_LIMBS)] = 1
    role: Annotated[Role, word("role", get_args(Role))] = "primary"
    later: Annotated[list[Number], AsList, Field(max_length=10)] | None = None
    bonus: Number = 0

    @classmethod
    def shorthand(cls, data: object) -> object:
        """It may read as it does in a stat block: "bite", or "2 claws"."""
        if not isinstance(data, str):
            return data
        counted = re.fullmatch(r"([0-9]{1,3}) +(.+)", data)
        return {"count": counted[1], "attack": counted[2]} if counted else {"attack": data}

    def among(self, attacks: list[AttackSpec]) -> "LimbSpec":
        """With the id of the attack that it names. Raises ValueError if there is none."""

        def plain(name: str) -> str:
            return weapon.name if (weapon := weapon_named(name)) else name

        ids = {plain(a.weapon): a.id or plain(a.weapon) for a in reversed(attacks)}
        ids |= {a.name: a.id or plain(a.weapon) for a in attacks if a.name}
        ids |= {id: id for id in ("unarmed", *(a.id for a in attacks if a.id))}
        if not (id := ids.get(self.attack) or ids.get(plain(self.attack))):
            raise ValueError(unknown("attack", self.attack, ids))
        return self.model_copy(update={"attack": id})

    def limb(self) -> Limb:
        later = None if self.later is None else tuple(self.later)
        return Limb(self.attack, self.count, self.role, later, self.bonus)


def _as_several(given: object) -> object:
    """One full attack may stand alone, as a list of its limbs."""
    if isinstance(given, list) and given and not any(isinstance(one, list) for one in given):
        return [given]
    return given


FullAttacks = Annotated[
    list[Annotated[list[LimbSpec], Field(min_length=1, max_length=20)]],
    BeforeValidator(_as_several),
    Field(max_length=40),
]
