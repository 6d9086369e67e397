"""The Jinja environment, and the helpers that every template has."""

import pickle
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from importlib.util import cache_from_source
from itertools import chain, zip_longest
from math import inf
from pathlib import Path
from traceback import extract_tb
from typing import Any, Literal

import jinja2
from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemBytecodeCache,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateError,
    TemplateNotFound,
    pass_context,
)
from jinja2.bccache import Bucket
from jinja2.loaders import split_template_path
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup, escape

from generator import bundled, language, limits
from generator.problems import Place
from generator.render import markdown
from generator.render.job import Job, RenderError, watched_template
from generator.render.themes import fill_variables, points

_CSS_COMMENT = re.compile(r"/\*.*?\*/\s*", re.DOTALL)
_BOLD = re.compile(r"\*\*(.+?)\*\*")


class _Environment(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """A key comes before a method, so that `estimate.items` is the list."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


class _Sandbox(_Environment, SandboxedEnvironment):
    """The slower, safe environment, which is used when any template is a user's."""


class _OwnFolder(FileSystemLoader):
    """A user's templates, none of which may be a link to somewhere else."""

    def get_source(self, environment: Environment, template: str) -> Any:
        folder = Path(self.searchpath[0])
        path = folder.joinpath(*split_template_path(template))
        if not path.resolve().is_relative_to(folder.resolve()):
            raise RenderError("this is a link out of the templates folder; use a copy", Place(path))
        return super().get_source(environment, template)


class _CompiledTemplates(FileSystemBytecodeCache):
    """Keeps the bundled templates compiled, where and when Python keeps its own modules."""

    def __init__(self) -> None:
        super().__init__(str(Path(cache_from_source(__file__)).parent))

    def get_bucket(
        self, environment: Environment, name: str, filename: str | None, source: str
    ) -> Bucket:
        is_ours = bool(filename) and Path(str(filename)).is_relative_to(bundled.TEMPLATES)
        key = self.get_cache_key(f"{name} {environment.sandboxed}", filename) if is_ours else ""
        compiler = f"{jinja2.__version__} {Path(__file__).stat().st_mtime_ns}"
        bucket = Bucket(environment, key, self.get_source_checksum(compiler + source))
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            self.load_bytecode(bucket)
        return bucket

    def set_bucket(self, bucket: Bucket) -> None:
        if bucket.key and not sys.dont_write_bytecode:
            with suppress(OSError):  # dicepress may be installed where a user cannot write
                self.dump_bytecode(bucket)


def render_template(name: str, job: Job, variables: Mapping[str, Any]) -> str:
    """Renders a template, a user's if there is one. A fault in a user's raises RenderError."""
    folder = job.templates
    jinja = _environment(folder, job.add_helpers, repr(job.language))
    if folder is None:
        return jinja.get_template(name).render(variables)
    try:
        with watched_template(name, variables):
            html = jinja.get_template(name).render(variables)
    except RenderError:
        raise
    except Exception as error:
        frames = [
            Place(Path(frame.filename), frame.lineno or 1)
            for frame in extract_tb(error.__traceback__)
        ]
        place = next((frame for frame in frames[::-1] if frame.file.is_relative_to(folder)), None)
        words = error.message if isinstance(error, TemplateError) else str(error)
        missing = "there is no template " if isinstance(error, TemplateNotFound) else ""
        raise RenderError(
            f"the template fails here: {missing}{words or type(error).__name__}", place
        ) from None
    if len(html) > limits.HTML_CHARACTERS:
        raise RenderError(f"the template {name} writes over {limits.HTML_CHARACTERS:,} characters")
    return html


@lru_cache(maxsize=8)
def _environment(
    folder: Path | None, add_helpers: Callable[[Environment], None], wording: str
) -> Environment:
    """Each `wording` needs its own, since Jinja keeps what an imported template has worked out."""
    ours = FileSystemLoader(bundled.TEMPLATES)
    # Under `bundled/`, a user's template can extend the very one that it replaces.
    loaders = [PrefixLoader({"bundled": ours}), _OwnFolder(folder), ours] if folder else [ours]
    jinja = (_Sandbox if folder else _Environment)(
        loader=ChoiceLoader(loaders),
        # A user may add a template that overrides one already loaded.
        cache_size=0 if folder else 400,
        bytecode_cache=_CompiledTemplates(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # These two are unseeded, and a source must always give the same page.
    del jinja.filters["random"], jinja.globals["lipsum"]
    usual = {*jinja.filters}
    jinja.filters.update(
        inline=markdown.inline,
        markdown=_markdown,
        headings=markdown.headings,
        css_string=_css_string,
        points=points,
        term=language.term,
        number=language.number,
        dice=language.dice,
        joined=_joined,
    )
    jinja.globals.update(stylesheet=_stylesheet, say=_say)
    add_helpers(jinja)
    for name in jinja.filters.keys() - usual - {"markdown"}:
        jinja.filters[name] = _at_every_use(jinja.filters[name])
    return jinja


def _at_every_use(function: Callable[..., Any]) -> Callable[..., Any]:
    """Jinja would otherwise compile a filter's result in, with the language that was spoken."""
    return pass_context(lambda _, *arguments, **options: function(*arguments, **options))


def _say(phrase: str, /, **values: Any) -> str:
    """Gives plain text, or HTML if the phrase has `**bold**` words or a value is HTML."""
    spoken = language.spoken()
    wording = spoken.wording(phrase, values.get("count"))
    if "**" not in wording and not any(isinstance(it, Markup) for it in values.values()):
        return spoken.filled(wording, values)
    html = _BOLD.sub(r"<b>\1</b>", str(escape(wording)))
    shown = {key: escape(it) if isinstance(it, str) else it for key, it in values.items()}
    return Markup(spoken.filled(html, shown))


def _joined(words: Iterable[str], last: Literal["and", "or"] = "and") -> str:
    texts = list(words)
    if not any(isinstance(it, Markup) for it in texts):
        return language.joined(texts, last)
    # A user's own "and" is text, so the words are put in after it has been escaped.
    joints = language.joined(["\0"] * len(texts), last).split("\0")
    return Markup().join(chain(*zip_longest(joints, texts, fillvalue="")))


@pass_context
def _markdown(
    context: Context,
    text: str,
    pictures: Mapping[str, str] | None = None,
    anchor: str = "",
    width: float = inf,
    height: float = inf,
    breaks: bool = False,
    figures: bool = False,
) -> Markup:
    def picture_url(address: str) -> str | None:
        name = pictures and pictures.get(address)
        return context["picture"](name, width, height) if name else None

    return markdown.blocks(text, picture_url, anchor, breaks, figures)


@pass_context
def _stylesheet(context: Context, name: str) -> Markup:
    jinja = context.environment
    assert jinja.loader is not None
    css, _, _ = jinja.loader.get_source(jinja, f"styles/{name}.css")
    return Markup(fill_variables(_CSS_COMMENT.sub("", css), context["look"]))


def _css_string(text: str) -> Markup:
    """Quotes text for CSS, so that nothing in it can end the string or the style element."""
    escaped = re.sub(r"[\x00-\x1f\"'\\<>&]", lambda found: f"\\{ord(found[0]):06x} ", str(text))
    return Markup(f'"{escaped}"')
