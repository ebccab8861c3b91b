"""A small OpenID Connect provider on loopback. It signs in whoever `claims` describes."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from joserfc import jwt
from joserfc.jwk import RSAKey

CLIENT = "interviewer"


class Provider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key = RSAKey.generate_key(2048, {"kid": "only"})
        self.claims, self.nonce = {}, ""
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def secrets(self, dashboard_url):
        return f"""[auth]
redirect_uri = "{dashboard_url}/oauth2callback"
cookie_secret = "{"for tests only " * 4}"
client_id = "{CLIENT}"
client_secret = "secret"
server_metadata_url = "{self.url}/metadata"
"""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        provider, address = self.server, urlsplit(self.path)
        if address.path == "/authorize":
            asked = dict(parse_qsl(address.query))
            provider.nonce = asked["nonce"]
            self.send_response(302)
            self.send_header(
                "Location", f"{asked['redirect_uri']}?{urlencode({'code': '1', 'state': asked['state']})}"
            )
            self.end_headers()
        elif address.path == "/keys":
            self._json({"keys": [provider.key.as_dict(private=False)]})
        else:
            paths = {
                "issuer": "",
                "authorization_endpoint": "/authorize",
                "token_endpoint": "/token",
                "jwks_uri": "/keys",
            }
            self._json({name: provider.url + path for name, path in paths.items()})

    def do_POST(self):
        provider, now = self.server, int(time.time())
        self.rfile.read(int(self.headers["Content-Length"]))
        claims = {
            "iss": provider.url,
            "aud": CLIENT,
            "sub": "1",
            "iat": now,
            "exp": now + 600,
            "nonce": provider.nonce,
        }
        token = jwt.encode({"alg": "RS256", "kid": "only"}, claims | provider.claims, provider.key)
        self._json({"access_token": "token", "token_type": "Bearer", "id_token": token})

    def _json(self, body):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass
