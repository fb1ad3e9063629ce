"""The `overbear` command without its rate limit, which a benchmark would pass at once."""

from functools import partial

from overbear_bridge.cli import main
from overbear_bridge.server import daemon

if __name__ == "__main__":
    daemon.Limits = partial(daemon.Limits, messages_per_second=1e9, pong_seconds=600)
    main()
