"""Play the manual's round of combat, and save its pictures: python -m tests.pictures"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.pages import Table
from tests.browser.servers import MODULE, ROOT, Daemon, chromium, new_profile, serving
from tests.pictures.camera import Camera
from tests.pictures.first_round import play


def main(pictures):
    with TemporaryDirectory() as folder, chromium() as browser, serving(MODULE) as address:
        daemon = Daemon(Path(folder))
        daemon.start()
        try:
            table = Table(new_profile(browser), address, daemon, version=14)
            play(table, Camera(pictures))
            assert table.close() == []
        finally:
            daemon.kill()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "docs" / "pictures")
    main(parser.parse_args().folder)
