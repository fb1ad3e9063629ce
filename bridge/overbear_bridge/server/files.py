"""All that is served before pairing: a health check, the module, and the practice table."""

import json
from http import HTTPStatus
from pathlib import PurePosixPath

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ..assets import VERSION, module_files
from ..installing import manifest, module_zip

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".zip": "application/zip",
}
"""Not from the system's own table, which on Windows often has `.js` wrong."""


class Files:
    def __init__(self, with_practice_table: bool) -> None:
        self.origin = ""
        """Where the daemon is reached, once it is listening."""
        self._practice = with_practice_table
        self._files = module_files(with_practice_table) if with_practice_table else {}

    def respond(self, request: Request) -> Response | None:
        """None lets a websocket's handshake go on."""
        if "websocket" in map(str.lower, request.headers.get_all("Upgrade")):
            return None
        response = self._response_for(request.path.partition("?")[0].removeprefix("/"))
        if request.method == "HEAD":
            response.body = b""
        return response

    def _response_for(self, name: str) -> Response:
        if self._practice and name in ("", "practice", "practice/"):
            return _response(HTTPStatus.FOUND, b"", "", Location="/practice/index.html")
        body = self._body(name)
        if body is None:
            return _response(HTTPStatus.NOT_FOUND, b"Overbear has nothing here.\n", "")
        return _response(HTTPStatus.OK, body, _TYPES.get(PurePosixPath(name).suffix or ".json", ""))

    def _body(self, name: str) -> bytes | None:
        match name:
            case "health" | "":
                return json.dumps({"name": "overbear", "version": VERSION}).encode()
            case "module.json":
                return manifest(self.origin)
            case "overbear.zip":
                return module_zip(self.origin)
        file = self._files.get(name.removeprefix("modules/overbear/"))
        return file.read_bytes() if file else None


def _response(status: HTTPStatus, body: bytes, kind: str, **more: str) -> Response:
    headers = Headers(
        {
            "Content-Type": kind or "text/plain; charset=utf-8",
            "Content-Length": str(len(body)),
            "Cache-Control": "no-cache",
            "X-Content-Type-Options": "nosniff",
            "Connection": "close",
            **more,
        }
    )
    return Response(status.value, status.phrase, headers, body)
