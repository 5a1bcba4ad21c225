"""The services of one editor, sharing its kit."""

from functools import partial
from pathlib import Path

from pnp.web.services.balance import BalanceService
from pnp.web.services.cards import CardService
from pnp.web.services.exporting import ExportService
from pnp.web.services.games import GameService
from pnp.web.services.history import HistoryService
from pnp.web.services.image_cache import ImageCache
from pnp.web.services.imports import ImportService
from pnp.web.services.kept_pdfs import KeptPdfs
from pnp.web.services.kit_store import KitStore
from pnp.web.services.kit_zips import KitZipService
from pnp.web.services.own_games import OwnGameService
from pnp.web.services.picture_frames import picture_frame
from pnp.web.services.print_jobs import PrintJobs
from pnp.web.services.print_plans import PrintPlans
from pnp.web.services.printing import PrintService
from pnp.web.services.saved_warnings import SavedWarnings
from pnp.web.services.spare_pictures import list_spare, remove_spare
from pnp.web.services.words.service import WordService


class EditorServices:
    """`folder` is the kit that is written to, and `here` the folder that the command was run in."""

    def __init__(self, folder: Path, here: Path) -> None:
        store = KitStore(folder)
        jobs = PrintJobs(store, (here / "output", folder / "output"))
        warnings = SavedWarnings(store, here)
        self.images = ImageCache()
        self.games = GameService(store, self.images, jobs)
        self.history = HistoryService(store)
        self.imports = ImportService(store, self.images)
        self.own_games = OwnGameService(store)
        self.zips = KitZipService(store, here)
        self.picture_frame = partial(picture_frame, store)
        self.list_spare, self.remove_spare = partial(list_spare, store), partial(remove_spare, store)
        self.cards = CardService(store, self.images, warnings)
        self.printing = PrintService(store, jobs, warnings)
        self.balance = BalanceService(store, self.images)
        self.pdfs = KeptPdfs()
        self.plans = PrintPlans(store, jobs, warnings, self.pdfs)
        self.exports = ExportService(store, warnings)
        self.words = WordService(store, self.pdfs)
