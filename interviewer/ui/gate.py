"""What every request passes before Streamlit sees it: host, origin, sign-in link and downloads."""

import secrets
from collections.abc import Callable, Collection, Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_STAFF_PATHS = ("/media/", "/_stcore/metrics")
_UPLOADS = "/_stcore/upload_file"
_HEADERS = {
    # Streamlit's own scripts need the inline and blob sources. No source names another host.
    "Content-Security-Policy": (
        "default-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
        "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' blob:; "
        "object-src 'none'; base-uri 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Passes:
    """Which browsers are staff or invited. Each carries a random pass in a cookie that scripts cannot read.

    All of it lasts as long as the process, so a restart signs everyone out and changes the token.
    """

    def __init__(self) -> None:
        self.token = secrets.token_urlsafe(32)
        # Browsers share cookies between ports, so two dashboards on one machine need two names.
        self.cookie = "interviewer-pass"
        self.by_token: set[str] = set()
        self.by_provider: set[str] = set()
        self.invited: set[str] = set()

    def carried(self, cookies: Mapping[str, str]) -> str:
        return cookies.get(self.cookie, "")

    def withdraw(self, carried: str) -> None:
        self.by_token.discard(carried)
        self.by_provider.discard(carried)


class Gate:
    def __init__(
        self, app: ASGIApp, passes: Passes, names: Collection[str], public_url: Callable[[], str]
    ) -> None:
        self._app, self._passes, self._names, self._public_url = app, passes, names, public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        carried = self._passes.carried(request.cookies)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if scope["path"].startswith(_STAFF_PATHS):
                    headers["Cache-Control"] = "no-store"
                if not carried and "text/html" in headers.get("content-type", ""):
                    headers.append("Set-Cookie", self._cookie(request, secrets.token_urlsafe(32)))
            await send(message)

        answer = self._app
        if refusal := self._refusal(request, carried):
            answer = PlainTextResponse(refusal, 403) if scope["type"] == "http" else WebSocketClose(1008)
        elif scope["type"] == "http" and "token" in request.query_params:
            answer = self._sign_in(request)
        elif origin := request.headers.get("origin"):
            # Behind a proxy that rewrites Host, Streamlit would ask an outside service for its address.
            MutableHeaders(scope=scope)["host"] = origin.partition("://")[2]
        await answer(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection, carried: str) -> str:
        host, public = request.headers.get("host", "").lower(), urlsplit(self._public_url().lower())
        if not self._known(host, public.hostname):
            return (
                "The dashboard does not answer under this name. Enter its public address in Settings, "
                "or as public_url under [dashboard] in interviewer.toml."
            )
        origin = request.headers.get("origin")
        if origin is not None and origin.lower().partition("://")[2] not in {host, public.netloc or host}:
            return "The dashboard does not answer other sites' pages."
        staff = carried in self._passes.by_token or carried in self._passes.by_provider
        closed = _STAFF_PATHS if carried and carried in self._passes.invited else (*_STAFF_PATHS, _UPLOADS)
        return "Sign in first." if request.scope["path"].startswith(closed) and not staff else ""

    def _known(self, host: str, public: str | None) -> bool:
        """Another site can point a name of its own at this machine, but not a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in (*self._names, public) or ip_address(name) is not None
        except ValueError:
            return False

    def _sign_in(self, request: HTTPConnection) -> Response:
        """Right or wrong, the token leaves the address bar. A right one gets a new pass."""
        response = RedirectResponse("/", 303, {"Cache-Control": "no-store"})
        if secrets.compare_digest(request.query_params["token"].encode(), self._passes.token.encode()):
            self._passes.by_token.add(issued := secrets.token_urlsafe(32))
            response.headers.append("Set-Cookie", self._cookie(request, issued))
        return response

    def _cookie(self, request: HTTPConnection, value: str) -> str:
        public = self._public_url().lower()
        secure = request.scope["scheme"] == "https" or public == f"https://{request.headers['host'].lower()}"
        return f"{self._passes.cookie}={value}; Path=/; HttpOnly; SameSite=Lax{'; Secure' * secure}"
