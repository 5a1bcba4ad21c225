"""The services of one classroom's screen, sharing its kit and its folder."""

from pathlib import Path

from pnp.web.services.image_cache import ImageCache
from pnp.web.services.kit_store import KitStore
from pnp.web.services.play.call_sources import CallSources, PlayFlags
from pnp.web.services.play.caller import CallerService
from pnp.web.services.play.class_sheet import ClassSheetService
from pnp.web.services.play.menu import MenuService
from pnp.web.services.play.rounds import RoundService
from pnp.web.services.play.saved_files import RecordFolder
from pnp.web.services.play.score_pad import ScorePadService


class PlayServices:
    """`folder` is the kit, which is only read. Records are saved in `here`."""

    def __init__(self, folder: Path, here: Path, images: ImageCache, flags: PlayFlags) -> None:
        store, records = KitStore(folder), RecordFolder(here)
        sources = CallSources(store, here, flags)
        self.menu = MenuService(store.kit, records, sources)
        self.rounds = RoundService(store, records, images, flags)
        self.sheets = ClassSheetService(store.kit, records)
        self.pads = ScorePadService(store.kit, records)
        self.caller = CallerService(sources, here, flags, images)
