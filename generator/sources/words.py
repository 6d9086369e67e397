"""Reads `words`: a user's own wording of phrases, from a source and the files that it uses."""

from functools import cache

from generator.language import (
    LANGUAGE_CODE,
    PLACEHOLDER,
    Language,
    Wording,
    catalogue,
    without_hint,
)
from generator.names import name_key, quoted, suggestion
from generator.problems import Problems
from generator.sources.nodes import Mapping, Node, Scalar, is_blank
from generator.sources.source import Source

_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_LONGEST_WORDING = 1000


def language_of(source: Source) -> Language:
    """The source's language, or else that of the nearest file under its `use` that has one."""
    with_words = [file for file in source.files if isinstance(file.get("words"), Mapping)]
    stated = (it.entry("language") for it in source.files if it.text("language"))
    code = "en"
    if (entry := next(stated, None)) and isinstance(entry.value, Scalar):
        if LANGUAGE_CODE.fullmatch(entry.value.text):
            code = entry.value.text
        else:
            message = "language must be a code, such as en, de or pt-BR"
            source.problems.error(entry.key.place, message)
    words: dict[str, Wording] = {}
    for file in reversed(with_words):
        node = file.get("words")
        assert isinstance(node, Mapping)
        words |= _read_words(node, Language(code).base, source.problems)
    return Language(code, words)


def _read_words(node: Mapping, base: str, problems: Problems) -> dict[str, Wording]:
    """A phrase that is named exactly wins over one that is only alike."""
    alike: dict[str, Wording] = {}
    exact: dict[str, Wording] = {}
    for key, value in node.entries:
        phrases = _phrases_by_name("en").get(_name(key.text))
        phrases = phrases or _phrases_by_name(base).get(_name(key.text), [])
        if not phrases:
            advice = suggestion(key.text, catalogue("en"), "`dicepress words` lists them")
            problems.warn(key.place, f"no page has the phrase {quoted(key.text)}; {advice}")
        elif not is_blank(value) and (wording := _read_wording(value, phrases[0], problems)):
            alike |= dict.fromkeys(phrases, wording)
            exact |= {key.text: wording} if key.text in phrases else {}
    return {it: text if "**" in it else _without_bold(text) for it, text in (alike | exact).items()}


def _without_bold(wording: Wording) -> Wording:
    """A phrase with no bold in English may print where there can be none, as in a footer."""
    if isinstance(wording, str):
        return wording.replace("**", "")
    return {form: text.replace("**", "") for form, text in wording.items()}


def _name(phrase: str) -> str:
    return name_key(phrase.replace("**", ""))


@cache
def _phrases_by_name(code: str) -> dict[str, list[str]]:
    """A phrase also goes by what it prints, in the singular too, and without its hint or bold."""
    found: dict[str, list[str]] = {}
    for phrase, wording in Language(code).phrases.items():
        forms = [wording] if isinstance(wording, str) else wording.values()
        # Words for `Every day` would be untrue of every ten days.
        whole = (it for it in forms if PLACEHOLDER.findall(it) == PLACEHOLDER.findall(phrase))
        for name in dict.fromkeys(map(_name, (phrase, without_hint(phrase), *whole))):
            found.setdefault(name, []).append(phrase)
    return found


def _read_wording(node: Node, phrase: str, problems: Problems) -> Wording | None:
    if isinstance(node, Scalar):
        return _checked_text(node, phrase, problems)
    entries = node.entries if isinstance(node, Mapping) else []
    forms = {
        key.text: _checked_text(value, phrase, problems)
        for key, value in entries
        if key.text in _PLURAL_FORMS and isinstance(value, Scalar)
    }
    if "other" in forms and len(forms) == len(entries):
        return forms if forms["other"] else None
    problems.error(
        node.place,
        f'give {quoted(phrase)} its words, with "quotes" round them if they hold {{ }}; or give '
        f"its plural forms ({', '.join(_PLURAL_FORMS)}), of which `other` is needed",
    )
    return None


def _checked_text(node: Scalar, phrase: str, problems: Problems) -> str:
    if len(node.text) > _LONGEST_WORDING:
        problems.error(node.place, f"a phrase may have {_LONGEST_WORDING:,} characters at most")
    known = PLACEHOLDER.findall(phrase)
    if unknown := [name for name in PLACEHOLDER.findall(node.text) if name not in known]:
        choices = ", ".join(f"{{{name}}}" for name in known)
        advice = f"keep the names in braces as they are: {choices}" if known else "leave it out"
        problems.error(node.place, f"{quoted(phrase)} has no {{{unknown[0]}}} to fill in; {advice}")
    return node.text.strip() if node.text.replace("**", "").strip() else ""
