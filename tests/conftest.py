import gc


def pytest_addoption(parser):
    parser.addoption(
        "--lean",
        action="store_true",
        help="give most browser tests joined scripts and unpainted pages: see docs/testing.md",
    )


def pytest_collectstart():
    """Nearly all that importing makes is kept, so a search for garbage would find little."""
    gc.disable()


def pytest_collection_finish():
    """Or each full collection would walk the libraries and every collected test."""
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
