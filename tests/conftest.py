"""Fixtures that all tests share."""

import os
import shutil
import threading

import pytest
from click.testing import CliRunner
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache
from pydantic import TypeAdapter
from waitress.server import create_server

from service.cli import main
from service.garbage_collection import collect_less_often
from service.jobs.worker import run_due
from service.settings import Settings, sqlite_url
from service.store.database import Store
from service.turn import open_turn
from service.web.app import create_app
from service.web.common.protection import GuardedFlask
from tests.helpers import no_live_cells, program
from validators.game import Report, Turn
from validators.resolve import resolve

_REPORTS = TypeAdapter(dict[str, Report])

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")
collect_less_often()  # as the command does


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch):
    """No test may find the developer's data, database or Google key."""
    for name in list(os.environ):
        if name.startswith(("TURNSHEET_", "GOOGLE_", "GAE_", "SHEETS_")) or name == "DATABASE_URL":
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _shared_turns_stay_as_parsed(monkeypatch):
    """Requests share the open turn and its outcome, so a change in place would reach others."""
    turns, resolutions = [], []

    def of_turn(turn):
        return turn.edition.model_dump_json(), turn.state.model_dump_json()

    def of_resolution(resolution):
        return resolution.closing.model_dump_json(), _REPORTS.dump_json(resolution.reports)

    def noting(make, snapshot, notes):
        def noted(*arguments):
            made = make(*arguments)
            notes.append((made, snapshot(made)))
            return made

        return noted

    open_turn.turns.clear()
    monkeypatch.setattr(open_turn, "Turn", noting(Turn, of_turn, turns))
    monkeypatch.setattr(open_turn, "resolve", noting(resolve, of_resolution, resolutions))
    yield
    assert all(of_turn(each) == snapshot for each, snapshot in turns)
    assert all(of_resolution(each) == snapshot for each, snapshot in resolutions)


@pytest.fixture
def without_live_cells():
    """For tests that need many workbooks of Post Nuclear World and look at no formula."""
    with no_live_cells():
        yield


@pytest.fixture(scope="session", autouse=True)
def _compile_each_page_once(tmp_path_factory):
    """Every test makes its own app, and compiling the pages anew took a tenth of the time."""
    cache = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("pages")))
    GuardedFlask.jinja_options = {**GuardedFlask.jinja_options, "bytecode_cache": cache}


@pytest.fixture(scope="session")
def _empty_data(tmp_path_factory):
    """A data folder that has been through the migrations. Copying it is quicker than they are."""
    folder = tmp_path_factory.mktemp("empty") / "data"
    Store(Settings(folder, sqlite_url(folder / "turnsheet.sqlite3")))
    return folder


@pytest.fixture
def store(tmp_path, _empty_data):
    opened = Store(
        Settings.load(shutil.copytree(_empty_data, tmp_path / "data", dirs_exist_ok=True))
    )
    yield opened
    opened.engine.dispose()


@pytest.fixture
def cli(store):
    def run(*arguments):
        return CliRunner().invoke(main, ["--data", str(store.settings.data), *map(str, arguments)])

    return run


@pytest.fixture
def app(store):
    made = create_app(store)
    made.config.update(TESTING=True, WTF_CSRF_ENABLED=False)
    return made


@pytest.fixture
def site(store):
    """The address of the real server on loopback, with due work running."""
    server = create_server(create_app(store), host="127.0.0.1", port=0)
    stopped = threading.Event()

    def work():
        while not stopped.wait(0.2):
            run_due(store)

    worker = threading.Thread(target=work)
    worker.start()
    threading.Thread(target=server.run, daemon=True).start()
    yield f"http://127.0.0.1:{server.effective_port}"
    stopped.set()
    worker.join()
    server.trigger.pull_trigger(server.close)  # in the server's own thread


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    path = program("chromium", "chromium-browser", "google-chrome")
    # Nothing but loopback resolves, so neither a page nor Chromium itself can reach out.
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[offline, "--disable-quic"])
