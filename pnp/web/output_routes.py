"""The PDF to print, and the page of balance charts."""

from base64 import b64encode
from typing import Any

from flask import Blueprint

from pnp.balance.page import balance_face, balance_pdf
from pnp.balance.sentences import verdict
from pnp.balance.trial import run_trial
from pnp.sources.game_file import read_game
from pnp.web import asked
from pnp.web.draft import described, draft_source
from pnp.web.image_cache import ImageCache, View
from pnp.web.kit_store import KitStore
from pnp.web.print_jobs import PrintJobs
from referee.base.faults import Fault, FaultError, Place

_CHART_PIXELS = 2000


def output_routes(store: KitStore, images: ImageCache, jobs: PrintJobs) -> Blueprint:
    routes = Blueprint("output", __name__)
    # How far each simulation is, by the name that the page gave it. Taking its entry away stops it.
    running: dict[str, float] = {}

    @routes.get("/games/<game>/baselines")
    def baselines(game: str) -> dict[str, Any]:
        return {"baselines": jobs.baselines(read_game(store.kit, game).name)}

    @routes.post("/games/<game>/print")
    def print_draft(game: str) -> dict[str, Any]:
        source, options = draft_source(store.kit, game, asked.rows()), asked.print_options()
        made = jobs.print(source, options, asked.field("since", "printed"))
        return {
            "file": f"{source.game.name}{'-changed' * options.changed}.pdf",
            "pdf": b64encode(made.pdf).decode(),
            "pages": len(made.pages),
            "sheets": made.sheets,
            "remove": list(made.to_remove),
            "faults": described(made.warnings),
        }

    @routes.post("/games/<game>/balance")
    def balance(game: str) -> dict[str, Any]:
        source, run = draft_source(store.kit, game, asked.rows()), asked.field("run", "")
        paper = asked.print_options().paper_size

        def note(stage: str, done: int, total: int) -> None:
            if run not in running:
                raise FaultError(Fault(Place(), "The games were stopped.", ""))
            running[run] = done / total

        running[run] = 0
        try:
            trial = run_trial(source, progress=note)
        finally:
            running.pop(run, None)
        face = balance_face(source, trial)
        return {
            **verdict(trial)._asdict(),
            "picture": images.address(face, View(), "", _CHART_PIXELS),
            "file": f"{source.game.name}-balance.pdf",
            "pdf": b64encode(balance_pdf(source, face, paper)).decode(),
        }

    @routes.get("/runs/<run>")
    def progress(run: str) -> dict[str, Any]:
        return {"done": running.get(run)}

    @routes.delete("/runs/<run>")
    def stop(run: str) -> dict[str, Any]:
        return {"done": running.pop(run, None)}

    return routes
