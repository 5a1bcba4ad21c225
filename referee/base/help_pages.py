"""`--help` in groups, with examples. Typer groups only in Rich's boxes, which spoil copying and screen readers."""

from collections.abc import Iterable
from typing import Any

from typer.core import TyperCommand, TyperGroup

_UNGROUPED = {"argument": "Arguments", "option": "Options"}


def examples(*pairs: tuple[str, str]) -> str:
    """An epilog, from commands and what each gives."""
    return "\n".join("\t".join(pair) for pair in pairs)


class CommandHelp(TyperCommand):
    """Flags stand under their `rich_help_panel`, in the order in which those first occur."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        rows = [
            (getattr(each, "rich_help_panel", None) or _UNGROUPED[each.param_type_name], record)
            for each in self.get_params(ctx)
            if (record := each.get_help_record(ctx))
        ]
        _write_groups(formatter, (row for row in rows if row[0] == "Arguments"))
        _write_examples(formatter, self.epilog)
        _write_groups(formatter, (row for row in rows if row[0] != "Arguments"))

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        """The examples come before the flags instead, where they are seen."""


class ProgramHelp(TyperGroup):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        rows = [
            (getattr(command, "rich_help_panel", None) or "Commands", (name, command.get_short_help_str(200)))
            for name, command in self.commands.items()
        ]
        _write_groups(formatter, rows)
        _write_examples(formatter, self.epilog)
        records = filter(None, (each.get_help_record(ctx) for each in self.get_params(ctx)))
        _write_groups(formatter, (("Options", record) for record in records))

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        formatter.write_paragraph()
        formatter.write_text(f"Each command has flags and examples of its own: {ctx.info_name} COMMAND --help")


def _write_groups(formatter: Any, rows: Iterable[tuple[str, tuple[str, str]]]) -> None:
    groups: dict[str, list[tuple[str, str]]] = {}
    for heading, record in rows:
        groups.setdefault(heading, []).append(record)
    for heading, records in groups.items():
        with formatter.section(heading):
            formatter.write_dl(records)


def _write_examples(formatter: Any, epilog: str | None) -> None:
    if not epilog:
        return
    with formatter.section("Examples"):
        for command, gives in (line.split("\t") for line in epilog.splitlines()):
            # Never wrapped, so that it can be copied.
            formatter.write(f"{'':{formatter.current_indent}}{command}\n")
            with formatter.indentation(), formatter.indentation():
                formatter.write_text(gives)
