"""A throwaway PostgreSQL and Chroma server on loopback, for tests and benchmarks. PYTEST_DONT_REWRITE"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "The awaited state never came."
        time.sleep(0.05)
    return found


def postgres_programs():
    """Debian keeps the server's programs off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


@contextmanager
def _serving(command, is_ready, stop=signal.SIGTERM, **options):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options) as server:
        try:
            wait_for(lambda: server.poll() is not None or is_ready())
            assert server.poll() is None, f"{command[0]} did not start."
            yield
        finally:
            server.send_signal(stop)


@contextmanager
def postgres_server():
    """Gives a function that makes an empty database and returns its URL."""
    import psycopg

    programs, port, password = postgres_programs(), str(free_port()), secrets.token_hex(8)
    address = f"postgresql://tester:{password}@127.0.0.1:{port}"
    with tempfile.TemporaryDirectory() as folder:
        account = {"cwd": folder}
        if os.name == "posix" and os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            account["user"] = "nobody"
            shutil.chown(folder, "nobody")
        Path(folder, "password").write_text(password)
        Path(folder, "password").chmod(0o644)
        made = ["-D", "data", "-U", "tester", "-A", "password", "--pwfile", "password", "-E", "UTF8"]
        subprocess.run(
            [programs / "initdb", *made, "--no-locale", "-N"], check=True, capture_output=True, **account
        )

        def is_ready():
            return not subprocess.run(
                [programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", port]
            ).returncode

        def new_database():
            name = f"test_{secrets.token_hex(4)}"
            with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {name}")
            return f"{address}/{name}"

        command = [programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "", "-F"]
        with _serving(command, is_ready, signal.SIGINT, **account):
            yield new_database


@contextmanager
def chroma_server():
    """Gives its URL."""
    port = free_port()

    def is_ready():
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", port))

    with tempfile.TemporaryDirectory() as folder:
        command = [Path(sys.executable).with_name("chroma"), "run", "--path", folder]
        with _serving([*command, "--host", "127.0.0.1", "--port", str(port)], is_ready, cwd=folder):
            yield f"http://127.0.0.1:{port}"


def _need(present, what):
    if not present:
        # A pipeline that skipped these would pass without having run on PostgreSQL.
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="session")
def new_database():
    _need(postgres_programs(), "PostgreSQL's server")
    _need(find_spec("psycopg") and find_spec("procrastinate"), "The scale extra")
    with postgres_server() as make:
        yield make


@pytest.fixture
def postgres_url(new_database):
    return new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """Runs a test on both databases. SQLite's URL is empty."""
    return request.getfixturevalue("postgres_url") if request.param == "postgresql" else ""


@pytest.fixture(scope="session")
def chroma_url():
    _need(Path(sys.executable).with_name("chroma").exists(), "Chroma's server")
    with chroma_server() as url:
        yield url
