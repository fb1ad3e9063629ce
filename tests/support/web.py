"""Plain HTTP to a daemon that a test has started."""

from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit


class Page(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


def fetch(origin, path, method="GET", **headers):
    """The path goes as it is written, and no redirect is followed."""
    with closing(HTTPConnection(urlsplit(origin).netloc, timeout=60)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return Page(response.status, dict(response.headers), response.read())
