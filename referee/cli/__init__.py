"""The `referee` command."""


def main() -> None:
    # The simulator's worker processes import this module too, and have no use for the commands.
    from referee.base.console import run_app
    from referee.cli.app import app

    run_app(app)
