from contextlib import closing

import pytest

from interviewer.store.database import Database


@pytest.fixture
def database(tmp_path, database_url):
    with closing(Database(tmp_path, database_url)) as opened:
        yield opened
