"""Which fields of the creature dialog are in view when it opens, and which are folded away.

In view is whatever someone has changed, and whatever was guessed and may be wrong.
"""

from collections.abc import Iterator

from overbear_rules.api import AOO

from ..protocol.phrases import phrase
from ..protocol.views import FormField, FormSection
from ..world.corrections import OWN_DICE


def lay_out_answers(fields: list[FormField]) -> Iterator[FormSection]:
    leading = [field for field in fields if field.value or field.name in (OWN_DICE, AOO)]
    rest = [field for field in fields if field not in leading]
    yield FormSection(title=phrase("form.answers"), fields=leading)
    yield FormSection(title=phrase("form.other_answers"), fields=rest, folded=True)


def lay_out_corrections(sections: list[FormSection]) -> Iterator[FormSection]:
    """Guessed and corrected fields leave their sections for one of their own."""

    def with_source(*sources: str | None) -> list[FormField]:
        return [field for part in sections for field in part.fields if field.source in sources]

    leading = with_source("corrected") + with_source("guessed")
    yield FormSection(title=phrase("form.to_check"), fields=leading)
    for section in sections:
        rest = [field for field in section.fields if field not in leading]
        yield FormSection(title=section.title, fields=rest, folded=True)


def lay_out_ability(section: FormSection, is_in_the_srd: bool) -> FormSection:
    """A known monster's guesses follow the SRD, so it is enough to count them."""
    sources = [field.source for field in section.fields]
    guesses = sources.count("guessed")
    is_doubtful = guesses > 0 and not is_in_the_srd
    return FormSection(
        title=section.title,
        fields=section.fields,
        folded=not is_doubtful and "corrected" not in sources,
        tag=phrase("form.guesses", count=guesses) if guesses else None,
    )


def open_first(sections: list[FormSection]) -> list[FormSection]:
    """Those with nothing in them are left out."""
    filled = (section for section in sections if section.fields or section.lines)
    return sorted(filled, key=lambda section: section.folded)
