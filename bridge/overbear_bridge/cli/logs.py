"""The daemon's log. It goes to standard error, apart from what is printed for the GM."""

import logging
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stderr
from types import SimpleNamespace

import structlog
from structlog.typing import Processor

from .outlet import Outlet, stream_into


class _FromLibraries(logging.Handler):
    """Without a handler, what asyncio logs would be written straight to standard error."""

    def emit(self, record: logging.LogRecord) -> None:
        structlog.get_logger().log(record.levelno, record.getMessage(), exc_info=record.exc_info)


@contextmanager
def logging_to_stderr(as_json: bool) -> Iterator[None]:
    processors = _processors(as_json)
    wording = structlog.wrap_logger(structlog.ReturnLogger(), processors, structlog.BoundLogger)

    def apology(count: int) -> str:
        return str(wording.warning("log lines dropped", count=count))

    with (
        closing(Outlet.to(sys.stderr, apology)) as outlet,
        stream_into(outlet) as stream,
        redirect_stderr(stream),
    ):
        levels = ("info", "warning", "error", "critical")
        logger = SimpleNamespace(**dict.fromkeys(levels, outlet.say))
        structlog.configure(
            processors=processors,
            wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
            logger_factory=lambda: logger,
            cache_logger_on_first_use=True,
        )
        logging.basicConfig(handlers=[_FromLibraries()], force=True)
        logging.captureWarnings(True)
        yield


def _processors(as_json: bool) -> list[Processor]:
    """Tracebacks show no values."""
    readable = structlog.dev.ConsoleRenderer(
        colors=sys.stderr is not None and sys.stderr.isatty() and sys.platform != "win32",
        exception_formatter=structlog.dev.plain_traceback,
    )
    last: list[Processor] = (
        [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
        if as_json
        else [readable]
    )
    return [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso" if as_json else "%H:%M:%S", utc=as_json),
        *last,
    ]
