"""The creature dialog: what was read, what was guessed, and a way to correct either."""

from overbear_rules.combat.book import STANDING_ANSWERS

from ..protocol.messages import Reply
from ..protocol.requests import SaveForm
from ..protocol.views import Choice, Form, FormField, FormSection, Phrase
from ..sheets import Reading
from ..table import corrections
from ..table.corrections import CHOICES, NUMBERS, PREFERENCES, TRAITS
from ..table.mirror import read_again
from ..table.records import Piece
from ..telling.sheet import guess_line, sheet_lines
from ..telling.wording import phrase, plain
from .asker import Asker, Denied
from .rulings_form import whole_number

_SECTIONS = {
    "body": ("legs", "reach", "flight", "maneuverability", "grabs"),
    "place": ("side", "footing", "height", "climb_dc", "slope"),
    "traits": tuple(map(str, TRAITS)),
}
_GUESSED_AS = {"maneuverability": "flight"}


def _value_label(name: str, value: str) -> Phrase:
    if name in STANDING_ANSWERS:
        return phrase(f"answer.{name}.{value}")
    family = {"maneuverability": "maneuverability", "grabs": "size", "footing": "footing"}.get(
        name, "value"
    )
    return phrase(f"{family}.{value}")


def _as_read(piece: Piece, reading: Reading) -> dict[str, str]:
    stats, flight = reading.stats, reading.stats.flight
    grabs = next((attack.grabs for attack in stats.attacks if attack.grabs), "")
    return {
        "legs": str(stats.legs),
        "reach": str(stats.reach),
        "flight": ("wings" if flight.wings else "wingless") if flight else "none",
        "maneuverability": flight.maneuverability if flight else "",
        "grabs": str(grabs),
        "side": piece.creature.side or "neutral",
        "footing": piece.creature.position.footing.kind,
        **{str(trait): "yes" if trait in stats.traits else "no" for trait in TRAITS},
    }


def _field(name: str, said: dict[str, str], read: str, guessed: bool) -> FormField:
    """A box shows what was read until it is corrected. A list offers it as its first choice."""
    source = "corrected" if name in said else "guessed" if guessed else "read"
    tag = phrase(f"form.{source}") if read or name in said else None
    label, hint = phrase(f"setting.{name}.name"), phrase(f"setting.{name}.hint")
    if name in NUMBERS:
        return FormField(name=name, label=label, hint=hint, value=said.get(name, read), tag=tag)
    known = read and not (name in said and name in ("side", "footing"))
    first = (
        phrase("form.as_read", value=_value_label(name, read)) if known else phrase("form.unset")
    )
    choices = [Choice(value=value, label=_value_label(name, value)) for value in CHOICES[name]]
    return FormField(
        name=name,
        label=label,
        hint=hint,
        value=said.get(name, ""),
        choices=[Choice(value="", label=first), *choices],
        tag=tag,
    )


def _preferences(said: dict[str, str]) -> FormSection:
    dice = [
        Choice(value="", label=phrase("value.no")),
        Choice(value="yes", label=phrase("value.yes")),
    ]
    fields = [
        FormField(
            name="own_dice",
            label=phrase("setting.own_dice.name"),
            hint=phrase("setting.own_dice.hint"),
            value=said.get("own_dice", ""),
            choices=dice,
        )
    ]
    for topic, answers in STANDING_ANSWERS.items():
        choices = [Choice(value=answer, label=_value_label(topic, answer)) for answer in answers]
        ask_me = Choice(value="", label=phrase("form.ask"))
        fields.append(
            FormField(
                name=topic,
                label=phrase(f"topic.{topic}"),
                value=said.get(topic, ""),
                choices=[ask_me, *choices],
            )
        )
    return FormSection(title=phrase("form.answers"), fields=fields)


def _reading_of(asker: Asker, id: str | None) -> tuple[Piece, Reading]:
    piece = asker.own_piece(id or "")
    if piece.token.uuid not in asker.table.readings:
        raise Denied("denied.not_ready")
    if not asker.audience.knows(piece.token.uuid):
        asker.must_see_secrets()
    return piece, asker.table.readings[piece.token.uuid]


def show(asker: Asker, id: str | None) -> Reply:
    piece, reading = _reading_of(asker, id)
    said, read = corrections.corrections_of(asker.table, piece.token), _as_read(piece, reading)
    scopes = ("actor", "token") if piece.token.linked else ("token", "actor")
    scope = FormField(
        name="scope",
        label=phrase("form.scope"),
        value=scopes[0],
        choices=[Choice(value=scope, label=phrase(f"form.scope_{scope}")) for scope in scopes],
    )
    summary = [*sheet_lines(piece.creature.stats), guess_line(reading)]
    sections = [FormSection(title=phrase("form.sheet"), lines=summary, fields=[scope])]
    guessed = reading.guessed | ({"footing"} if piece.creature.position.footing.assumed else set())
    for title, names in _SECTIONS.items() if asker.is_gm else ():
        fields = [_field(n, said, read.get(n, ""), _GUESSED_AS.get(n, n) in guessed) for n in names]
        sections.append(FormSection(title=phrase(f"form.{title}"), fields=fields))
    sections.append(_preferences(said))
    request = SaveForm(kind="save", form="creature", token=id)
    return asker.reply(form=Form(title=plain(piece.token.name), sections=sections, request=request))


def save(asker: Asker, ask: SaveForm) -> Reply:
    table, (piece, reading) = asker.table, _reading_of(asker, ask.token)
    values, read = dict(ask.values), _as_read(piece, reading)
    scope = values.pop("scope", "token")
    if not values.keys() <= set(PREFERENCES) or (scope == "actor" and not piece.token.linked):
        asker.must_be_gm()
    for name, text in values.items():
        if name in NUMBERS:
            number = str(whole_number(name, text, NUMBERS[name])) if text.strip() else ""
            values[name] = "" if number == read.get(name) else number
        elif name not in CHOICES or text not in ("", *CHOICES[name]):
            raise Denied("denied.bad_act", error=f"{name} cannot be {text!r}")
    corrections.store(table, piece.token, scope, values)
    for other in list(table.pieces.values()):
        if other.token.actor == piece.token.actor:
            read_again(table, other.token.uuid)
    return asker.reply()
