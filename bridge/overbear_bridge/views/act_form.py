"""The dialog in which the GM fills in the options of an act, such as a trap's size and bonus."""

from collections.abc import Iterator, Sequence

from overbear_rules.api import ActOption, Rulebook, Verb
from overbear_rules.model.words import Named, words

from ..protocol.requests import SaveForm, ShowForm
from ..protocol.views import Button, Choice, Form, FormField, FormSection
from ..wording.audience import Audience


def act_form_buttons(
    rulebook: Rulebook, actor: str, targets: Sequence[str], hear: Audience
) -> Iterator[Button]:
    """With one other creature targeted, the act is aimed at that."""
    target = targets[0] if len(targets) == 1 and targets[0] != actor else None
    for verb in rulebook.verbs.values():
        if verb.form:
            request = ShowForm(
                kind="form", form="creature", token=actor, verb=verb.name, target=target
            )
            yield Button(label=hear.hears(words(f"act_form.{verb.name}.button")), request=request)


def _field(prefix: str, option: ActOption, hear: Audience) -> FormField:
    key = f"{prefix}.{option.name}"
    return FormField(
        name=option.name,
        label=hear.hears(words(f"{key}.name")),
        hint=hear.hears(words(f"{key}.hint")),
        value=option.usual,
        choices=[Choice(value=it, label=hear.hears(words(f"{key}.{it}"))) for it in option.choices],
    )


def act_form(verb: Verb, actor: str, target: str | None, hear: Audience) -> Form:
    prefix = f"act_form.{verb.name}"
    heading = words(f"{prefix}.alone", who=Named(actor))
    if target:
        heading = words(f"{prefix}.aimed", who=Named(actor), target=Named(target))
    fields = [_field(f"{prefix}.field", option, hear) for option in verb.form]
    return Form(
        title=hear.hears(words(f"{prefix}.title")),
        sections=[FormSection(title=hear.hears(heading), fields=fields)],
        request=SaveForm(kind="save", form="creature", token=actor, verb=verb.name, target=target),
        submit=hear.hears(words(f"{prefix}.submit")),
    )
