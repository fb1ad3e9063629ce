"""The `overbear` command without its rate limit, which a benchmark would pass at once."""

from functools import partial

from overbear_bridge.cli import import_structlog_alone, main

if __name__ == "__main__":
    import_structlog_alone()  # As the command would, had the daemon not been imported before it.
    from overbear_bridge.server import daemon

    daemon.Limits = partial(daemon.Limits, messages_per_second=1e9, pong_seconds=600)
    main()
