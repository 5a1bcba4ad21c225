"""Simulating a draft for its page of balance charts."""

from pnp.balance.page import balance_face, balance_pdf
from pnp.balance.sentences import verdict
from pnp.balance.trial import run_trial
from pnp.web.services.answers import Answer, base64_text
from pnp.web.services.draft import draft_source
from pnp.web.services.image_cache import ImageCache, View
from pnp.web.services.kit_store import KitStore
from pnp.web.services.request_fields import read_field, read_print_options, read_rows
from referee.base.faults import Fault, FaultError, Place

_CHART_PIXELS = 2000


class BalanceService:
    def __init__(self, store: KitStore, images: ImageCache) -> None:
        self._store, self._images = store, images
        # How far each simulation is, by the name that the page gave it. Taking its entry away stops it.
        self._running: dict[str, float] = {}

    def simulate(self, game: str, body: object) -> Answer:
        source, run = draft_source(self._store.kit, game, read_rows(body)), read_field(body, "run", "")
        paper = read_print_options(body).paper_size

        def record_progress(stage: str, done: int, total: int) -> None:
            if run not in self._running:
                raise FaultError(Fault(Place(), "The games were stopped.", ""))
            self._running[run] = done / total

        self._running[run] = 0
        try:
            trial = run_trial(source, progress=record_progress)
        finally:
            self._running.pop(run, None)
        face = balance_face(source, trial)
        return {
            **verdict(trial)._asdict(),
            "picture": self._images.address(face, View(), "", _CHART_PIXELS),
            "file": f"{source.game.name}-balance.pdf",
            "pdf": base64_text(balance_pdf(source, face, paper)),
        }

    def progress(self, run: str) -> Answer:
        return {"done": self._running.get(run)}

    def stop(self, run: str) -> Answer:
        return {"done": self._running.pop(run, None)}
