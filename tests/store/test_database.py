import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import inspect, select

from interviewer.errors import SettingsError, StorageError
from interviewer.store import migrations
from interviewer.store.database import Database
from interviewer.store.pacing import SharedLimiter
from interviewer.store.tables import requests, staff, store_format
from tests.servers import free_port, wait_for

pytest_plugins = ["tests.servers"]

HOLDER = """
import sys
from pathlib import Path
from interviewer.store.database import Database
with Database(Path(sys.argv[1]), sys.argv[2]).lock("turn"):
    print("held", flush=True)
    sys.stdin.read()
"""


def version(database):
    with database.read() as connection:
        return connection.scalar(select(store_format.c.version))


def is_free(database, name):
    with database.lock(name, wait=False) as taken:
        return taken


def add_table(connection):
    connection.exec_driver_sql("CREATE TABLE added (id INTEGER)")


def has_added_table(database):
    with database.read() as connection:
        return inspect(connection).has_table("added")


def test_new_database_has_the_current_format(database):
    assert version(database) == migrations.current_format()


def test_several_can_open_an_empty_database_at_once(tmp_path, database_url):
    def opened_version(_):
        with closing(Database(tmp_path, database_url)) as database:
            return version(database)

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(opened_version, range(4))) == {migrations.current_format()}


def test_newer_format_is_refused_untouched(database, tmp_path, database_url):
    with database.write() as connection:
        connection.execute(store_format.update().values(version=99))
        connection.exec_driver_sql("DROP TABLE requests")
    with pytest.raises(StorageError, match=r"format 99.*Upgrade"):
        Database(tmp_path, database_url)
    with database.read() as connection:
        assert not inspect(connection).has_table("requests")
    assert version(database) == 99


def test_migration_step_runs_once(database, tmp_path, database_url, monkeypatch):
    before = version(database)
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, add_table])
    for _ in range(2):
        Database(tmp_path, database_url).close()
    assert has_added_table(database)
    assert version(database) == before + 1


def test_failed_migration_undoes_the_steps_before_it(database, tmp_path, database_url, monkeypatch):
    before = version(database)
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, add_table, add_table])
    with pytest.raises(StorageError, match="already exists"):
        Database(tmp_path, database_url)
    assert not has_added_table(database)
    assert version(database) == before


def test_failed_transaction_stores_nothing(database):
    with pytest.raises(ZeroDivisionError), database.write() as connection:
        connection.execute(staff.insert().values(id="1", name="Mina"))
        raise ZeroDivisionError
    with database.read() as connection:
        assert not connection.execute(staff.select()).all()


def test_lock_lets_in_one_thread_at_a_time(database):
    inside, most = [], []

    def enter(_):
        with database.lock("turn"):
            inside.append(threading.get_ident())
            time.sleep(0.01)
            most.append(len(inside))
            inside.pop()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(enter, range(12)))
    assert most == [1] * 12


def test_lock_is_free_as_soon_as_it_is_left(database):
    assert all(is_free(database, "turn") for _ in range(20))


def test_lock_holds_across_processes_until_its_holder_dies(database, tmp_path, database_url):
    command = [sys.executable, "-c", HOLDER, tmp_path, database_url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        assert holder.stdout.readline() == "held\n"
        assert not is_free(database, "turn")
        assert is_free(database, "another")
        holder.kill()
    wait_for(lambda: is_free(database, "turn"))


def test_rate_limit_is_shared_by_everyone_who_opens_the_database(
    database, tmp_path, database_url, monkeypatch
):
    waits = []
    monkeypatch.setattr("interviewer.store.pacing.sleep", waits.append)
    with closing(Database(tmp_path, database_url)) as other, ThreadPoolExecutor(4) as pool:
        limiters = [SharedLimiter(each, 3, seconds=1000) for each in (database, other)] * 4
        list(pool.map(lambda limiter: limiter(), limiters))
    assert sorted(round(wait, -3) for wait in waits) == [0, 0, 0, 1000, 1000, 1000, 2000, 2000]


def test_rate_limit_forgets_requests_that_left_the_window(database):
    limiter = SharedLimiter(database, 1, seconds=0.01)
    for _ in range(5):
        limiter()
        time.sleep(0.02)
    with database.read() as connection:
        assert len(connection.execute(requests.select()).all()) == 1


@pytest.mark.parametrize("url", ["mysql://host/db", "host/db"])
def test_url_of_another_database_is_refused(tmp_path, url):
    with pytest.raises(SettingsError, match="postgresql://"):
        Database(tmp_path, url)


def test_server_that_is_off_is_named_without_its_password(tmp_path):
    with pytest.raises(StorageError, match=r"127\.0\.0\.1") as refusal:
        Database(tmp_path, f"postgresql://mina:hunter2@127.0.0.1:{free_port()}/hiring")
    assert "hunter2" not in str(refusal.value)


def test_damaged_file_is_refused_and_kept(tmp_path):
    (file := tmp_path / "interviewer.db").write_bytes(content := b"not a database" * 100)
    with pytest.raises(StorageError, match="not a database"):
        Database(tmp_path)
    assert file.read_bytes() == content
