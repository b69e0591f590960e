"""Click's help and complaints, in the user's language."""

import re
import sys
from collections.abc import Iterable, Sequence
from itertools import pairwise

import click

from cards.errors import Fault, InputError, suggest
from cards.translation import Language, language, phrase, say

_NEVER_TWICE = ("--against", "--targets")  # click keeps the last, and a check would skip the rest
_LONG_DASHES = re.compile(r"^[\u2013\u2014\uff0d]{1,2}(?=[a-z]+(=|$))")
_CLICKS_OWN = (
    phrase("Options"),
    phrase("Commands"),
    phrase("Show this message and exit."),
    phrase("Show the version and exit."),
)


class _Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, say("Usage") + ": ")

    def write_heading(self, heading: str) -> None:
        super().write_heading(say(heading))

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2
    ) -> None:
        super().write_dl([(term, say(text)) for term, text in rows], col_max, col_spacing)


class _Context(click.Context):
    formatter_class = _Formatter


class Command(click.Command):
    """Its help texts are marked with `phrase`, and translated when shown."""

    allow_extra_args = True  # so that the refusal below can be translated
    context_class = _Context

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        flags = flags_in(args)
        if twice := next((flag for flag in _NEVER_TWICE if flags.count(flag) > 1), None):
            raise InputError(Fault(twice, say("This is given twice."), say("Give exactly one.")))
        extra = super().parse_args(ctx, args)
        if extra and not isinstance(self, click.Group):
            cause = say("There are too many words here.")
            advice = say("Put quotation marks round a name or an edit that holds a space.")
            raise InputError(Fault(ctx.command_path, cause, advice, found=" ".join(extra)))
        return extra

    def get_short_help_str(self, limit: int = 45) -> str:
        return self.help or ""

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(say(self.help or ""))

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if self.epilog:
            formatter.write_paragraph()
            formatter.write_text(say(self.epilog))


class Group(Command, click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command, show the help."""
        match args:
            case ["--lang", "en" | "zh"] | ["--lang=en" | "--lang=zh"]:
                args = ["--help"]
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self.commands:
            advice = suggest(cmd_name, self.commands, all_of_them=True)
            raise InputError(Fault(cmd_name, say("There is no such command."), advice))
        return self.commands[cmd_name]


def with_hyphens(arguments: Sequence[str]) -> list[str]:
    """A Chinese keyboard, a chat or a word processor turns an option's `--` into long dashes."""
    return [_LONG_DASHES.sub("--", word) for word in arguments]


def flags_in(arguments: Sequence[str]) -> list[str]:
    return [word.partition("=")[0] for word in arguments]


def language_of(arguments: Sequence[str]) -> Language:
    """Read ahead of click, whose complaints need a language too."""
    asked = [value for flag, value in pairwise(arguments) if flag == "--lang"]
    asked += [word.removeprefix("--lang=") for word in arguments if word.startswith("--lang=")]
    if asked and asked[-1] in ("en", "zh"):
        return "zh" if asked[-1] == "zh" else "en"
    shows_chinese = "中".encode(sys.stdout.encoding or "utf-8", "ignore")
    return language() if shows_chinese else "en"


def check_language(_context: click.Context, _option: click.Parameter, value: str | None) -> None:
    if value not in (None, "en", "zh"):
        advice = suggest(str(value), ["en", "zh"])
        raise InputError(Fault("--lang", say("There is no such language."), advice, found=value))


def fault_of(error: click.UsageError) -> Fault:
    command = error.ctx.command_path if error.ctx else "senbatsu"
    see_help = say("See {command} --help.", command=command)
    match error:
        case click.NoSuchOption(option_name=name, possibilities=close):
            advice = suggest(name, close) if close else see_help
            return Fault(name, say("There is no such option."), advice)
        case click.MissingParameter(param=click.Parameter() as missing):
            return Fault(missing.human_readable_name, say("This must be given."), see_help)
        case click.BadOptionUsage(option_name=name):
            return Fault(name, say("Its value is missing, or it takes none."), see_help)
    return Fault(command, error.format_message(), see_help)
