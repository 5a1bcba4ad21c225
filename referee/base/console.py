"""What the `referee` and `pnp` commands do alike: start, show progress, and tell faults."""

import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Annotated, Any, NoReturn

import typer

from referee.base.completion import answer_tab_key, install_for, script_for
from referee.base.faults import Fault, FaultError, Place
from referee.base.help_pages import CommandHelp, ProgramHelp
from referee.base.prose import counted
from referee.base.streams import guarded_streams
from referee.base.unpacked import naming_zips, placed_in_zip

# Records and kits come from other people, and must not be able to steer the terminal.
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")

_MOST_FAULTS_SHOWN = 200
_SECONDS_BEFORE_A_BAR = 0.6


class Command(CommandHelp):
    """Of a flag that takes one value and is given again, the last counts, and the user is told so."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        typed = list(args)
        left = super().parse_args(ctx, args)
        if sum(word.startswith("-") for word in typed) > 1 and not ctx.resilient_parsing:
            values, _, given = self.make_parser(ctx).parse_args(typed)
            for flag in dict.fromkeys(given):
                if given.count(flag) > 1 and not (flag.multiple or getattr(flag, "is_flag", False)):
                    problem = f'{flag.opts[0]} takes one value, so only the last is used: "{values[flag.name or ""]}".'
                    say_faults([Fault(Place(), problem, "Give it once, or run the command once for each.", True)])
        return left


def new_app(name: str, purpose: str, examples: str = "") -> typer.Typer:
    app = typer.Typer(
        name=name,
        cls=ProgramHelp,
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    answer_tab_key(name)

    def telling(flag: str, help: str, answer: Callable[[str], str]) -> Any:
        def tell(ctx: typer.Context, asked: bool) -> None:
            if asked and not ctx.resilient_parsing:
                typer.echo(answer(name))
                raise typer.Exit

        return typer.Option(flag, callback=tell, is_eager=True, help=help)

    install_flag = telling("--install-completion", "Make the Tab key complete commands, flags and games.", install_for)
    show_flag = telling("--show-completion", "Print the script that does so, for this shell.", script_for)
    version_flag = telling("--version", "Show the version.", _version)

    @app.callback(help=purpose, epilog=examples)
    def start(
        install: Annotated[bool, install_flag] = False,
        show: Annotated[bool, show_flag] = False,
        version: Annotated[bool, version_flag] = False,
    ) -> None:
        """Typer wants a function to hang the flags on."""

    return app


def _version(program: str) -> str:
    from importlib.metadata import version

    return f"{program} {version('pnp-toolkit')}"


def run_app(app: typer.Typer) -> NoReturn:
    """The work is done whatever becomes of the output. Losing it is a fault, unless nobody was reading."""
    with guarded_streams() as failures, naming_zips():
        status = _exit_status(app)
        sys.stdout.flush()
        sys.stderr.flush()
        if failures:
            name, error = next(iter(failures.items()))
            problem = f"Some of the output could not be written: {error.strerror or error}."
            remedy = "Make room on that disk, or send it somewhere else. This did not stop the command's other work."
            place = Place("standard output" if name == "stdout" else "standard error")
            say_faults([Fault(place, problem, remedy)], to_stderr=name == "stdout")
    sys.exit(status or int(bool(failures)))


def _exit_status(app: typer.Typer) -> int | str | None:
    try:
        app(prog_name=app.info.name)
    except SystemExit as ending:
        return ending.code
    except FaultError as error:
        say_faults(error.faults)
        typer.echo(f"{counted(sum(not fault.warning for fault in error.faults), 'fault')} to mend.", err=True)
        return 1
    return 0


def say_faults(faults: Iterable[Fault], *, to_stderr: bool = True) -> None:
    """In the order of their rows, with errors last, where the eye rests."""
    ordered = sorted(
        map(placed_in_zip, faults), key=lambda fault: (fault.warning, fault.place.file, fault.place.row or 0)
    )
    if len(ordered) > _MOST_FAULTS_SHOWN:
        typer.echo(f"Showing {_MOST_FAULTS_SHOWN} of {len(ordered)} findings.", err=to_stderr)
    for fault in sorted(ordered[:_MOST_FAULTS_SHOWN], key=lambda fault: not fault.warning):
        where, problem, remedy = (CONTROL.sub("?", str(part)) for part in (fault.place, fault.problem, fault.remedy))
        word = typer.style("Warning", "yellow", bold=True) if fault.warning else typer.style("Fault", "red", bold=True)
        where = typer.style(f" in {where}", bold=True) if where else ""
        typer.echo(f"{word}{where}:\n  {problem}\n  {remedy}".rstrip(), err=to_stderr)


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Shows only on a terminal, and only once the work has taken long enough to wonder about."""
    start = time.monotonic() + _SECONDS_BEFORE_A_BAR if sys.stderr.isatty() else float("inf")
    bar: Any = None
    with ExitStack() as stack:

        def update(stage: str, done: int, total: int) -> None:
            nonlocal bar
            if not done or time.monotonic() < start:
                return
            if bar is None:
                from rich.console import Console
                from rich.progress import Progress

                bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
                bar.add_task(stage)
            bar.update(bar.task_ids[0], description=stage, completed=min(done, total), total=total)

        yield update
