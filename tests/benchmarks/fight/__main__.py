"""Play a crowded fight in a browser, and print its figures: python -m tests.benchmarks.fight"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.fight.script import ROUNDS
from tests.benchmarks.fight.sitting import Sitting
from tests.browser.pages import Table
from tests.browser.servers import MODULE, Daemon, chromium, new_profile, serving


def parsed_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plain", action="store_true", help='no "Always do this" or "All attack"')
    parser.add_argument("--story", action="store_true", help="list the prompts and the cards too")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots of each round")
    return parser.parse_args()


def take_pictures(sitting, folder, number):
    folder.mkdir(parents=True, exist_ok=True)
    for name, seat in (("gm", sitting.gm), ("player", sitting.seats["fighter"])):
        seat.page.screenshot(path=folder / f"round-{number}-{name}.png")


def measure(sitting, options):
    print("| After round | Prompts | Clicks and keys | Cards | GM's chat | A player's chat |")
    print("|---|--:|--:|--:|--:|--:|")
    for number in range(1, len(ROUNDS) + 1):
        sitting.play_round(number)
        heights = [f"{sitting.chat_height(s)} px" for s in (sitting.gm, sitting.seats["fighter"])]
        cells = [number, len(sitting.prompts), sitting.inputs, sitting.gm.cards.count(), *heights]
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
        if options.pictures:
            take_pictures(sitting, options.pictures, number)


def main(options):
    with TemporaryDirectory() as folder, chromium() as browser, serving(MODULE) as address:
        daemon = Daemon(Path(folder))
        daemon.start()
        try:
            table = Table(new_profile(browser), address, daemon, version=14)
            sitting = Sitting(table, with_shortcuts=not options.plain)
            try:
                measure(sitting, options)
            finally:
                if options.story:
                    heads = sitting.gm.cards.locator(".overbear-card-head").all_inner_texts()
                    print(*sitting.prompts, "", *(" ".join(h.split()) for h in heads), sep="\n")
            assert table.close() == []
        finally:
            daemon.kill()


if __name__ == "__main__":
    main(parsed_options())
