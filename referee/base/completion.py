"""Completing commands, flags and names with the Tab key. Typer has the scripts for each shell."""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path

import typer

from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_files

_SHELLS = ("bash", "zsh", "fish", "powershell", "pwsh")
# The scripts put a name on the command line as it is, with no quotes.
_PLAIN = re.compile(r"[\w.-]+")


def script_for(program: str) -> str:
    from typer.completion import get_completion_script  # type: ignore[attr-defined]

    return get_completion_script(prog_name=program, complete_var=_variable_of(program), shell=_shell())


def install_for(program: str) -> str:
    """What to tell the user. Raises FaultError."""
    from typer.completion import install  # type: ignore[attr-defined]

    if (shell := _shell()) in ("powershell", "pwsh"):
        # Typer would lift the user's execution policy, which is not ours to change.
        return (
            f"In PowerShell, type this in each new window, or add it to your profile:\n\n"
            f"  {program} --show-completion | Out-String | Invoke-Expression"
        )
    try:
        path = install(shell, program, _variable_of(program))[1]
        if shell == "zsh":
            # zsh runs this file on the first Tab, which would otherwise only define the function.
            write_files({path: path.read_bytes() + f"\n_{program}_completion\n".encode()})
    except (OSError, UnicodeError) as error:
        remedy = f"Add what `{program} --show-completion` prints to your shell's start-up file yourself."
        raise FaultError(Fault(Place(), f"Your {shell} settings could not be changed: {error}.", remedy)) from None
    return f"Wrote {path}. In each new {shell} window, Tab now completes {program}'s commands, flags and games."


def answer_tab_key(program: str) -> None:
    """Load Typer's completion only when a shell is asking, so that no other run waits for it."""
    if os.environ.get(_variable_of(program)):
        from typer.completion import completion_init  # type: ignore[attr-defined]

        completion_init()


def offering(names: Callable[[Path | None], Iterable[str]], *, files: bool = False) -> Callable[..., list[str]]:
    """Complete to the `names` of the kit that `--kit` has named so far. Given none, a shell offers files by itself."""

    def complete(ctx: typer.Context, incomplete: str) -> list[str]:
        kit = ctx.params.get("kit") or ctx.params.get("kit_folder")
        try:
            found = [name for name in names(Path(kit) if kit else None) if name.startswith(incomplete)]
            here = sorted(path.name for path in Path().iterdir()) if files and found else []
        except (FaultError, OSError):
            return []
        here = [name for name in here if name.startswith(incomplete) and not name.startswith(".")]
        return list(filter(_PLAIN.fullmatch, found + here)) if all(map(_PLAIN.fullmatch, here)) else []

    return complete


def _variable_of(program: str) -> str:
    return f"_{program.upper()}_COMPLETE"


def _shell() -> str:
    import shellingham

    try:
        shell: str = shellingham.detect_shell()[0]
    except shellingham.ShellDetectionFailure:
        shell = Path(os.environ.get("SHELL", "")).name
    if shell not in _SHELLS:
        problem = f"There is no completion for {shell or 'this shell'}."
        raise FaultError(Fault(Place(), problem, "Type the same command in bash, zsh, fish or PowerShell."))
    return shell
