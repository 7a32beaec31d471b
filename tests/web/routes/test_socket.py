import pytest
from websockets.exceptions import ConnectionClosed

from meez.tables.live.policy import Policy
from tests.support.server import Page, Party, serving, until


def test_a_move_reaches_every_page_as_that_reader_may_see_it(site):
    party = site.start()
    move = party.read(1)["legal_moves"][0]
    with party.page(1) as merchant, party.page(0, lang="fa") as sheriff:
        opening = merchant.next()
        sheriff.next()
        merchant.send(type="move", id=7, decision=opening["decision"], move=move)
        own, stored, others = merchant.next(), merchant.next("ok"), sheriff.next()
    assert opening["fresh"]
    assert stored == {"type": "ok", "id": 7, "version": own["version"]}
    assert not {"rules", "legal_moves"} & set(own)
    assert own["view"]["suitcase"]
    assert others["view"]["suitcase"] is None
    assert "چمدان" in others["events"][0]["text"]


def test_polling_gives_the_same_snapshots(site):
    party = site.start("taverns")
    with party.page(0) as page:
        first = page.next()
        assert first == party.snapshot(0)
        party.move(1)
        assert page.next() == party.snapshot(0, after=first["version"])


def test_a_page_that_returns_gets_only_what_it_missed(site):
    party = site.start()
    version = party.read()["version"]
    party.move(1)
    party.move(1)
    with party.page(2, after=version) as page:
        assert [event["type"] for event in page.next()["events"]] == ["loaded", "declared"]
    with party.page(2, after=version + 100) as ahead_of_a_restored_backup:
        assert ahead_of_a_restored_backup.next()["fresh"]


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        ("{", "bad_json"),
        (b"\x00", "bad_json"),
        ("[1]", "bad_request"),
        ('{"type": ["move"], "id": {}}', "bad_request"),
        ('{"type": "move"}', "bad_request"),
        ('{"type": "start"}', "not_host"),
    ],
)
def test_a_bad_message_is_refused_and_the_socket_stays(site, sent, code):
    with site.start().page(1) as page:
        page.socket.send(sent)
        assert page.next("refused")["error"] == code
        page.send(type="ping")
        assert page.next("pong") == {"type": "pong"}


def test_a_socket_to_no_table_or_with_no_hello_is_told_why_and_closed(site):
    cases = [(Party(site.http, "a" * 22, None), "hello", "unknown_table")]
    for party, first, code in [*cases, (site.open(), "start", "bad_request")]:
        with party.connect() as connection:
            page = Page(connection)
            page.send(type=first)
            assert page.next("refused")["error"] == code
            with pytest.raises(ConnectionClosed):
                page.next()


def test_a_quiet_table_still_has_a_heartbeat(sqlite_url):
    with serving(sqlite_url, policy=Policy(away_after=1)) as site, site.open().page() as page:
        assert page.next("ping") == {"type": "ping"}


def test_a_reader_that_stops_reading_holds_up_no_one_and_catches_up(site):
    party = site.open("taverns", 2)
    party.sit("Ava")
    with party.connect(max_queue=1, ping_interval=None) as stalled:

        def is_backed_up():
            for _ in range(50):
                stalled.send('{"type": "hello"}')
            party.read()
            return any(
                end.transport.get_write_buffer_size() > 50_000 for end in {*site.connections}
            )

        until(is_backed_up)
        for line in range(20):
            party.act(0, "chat", text=f"Line {line}")
        assert max(end.transport.get_write_buffer_size() for end in {*site.connections}) < 100_000
        page = Page(stalled)
        page.send(type="ping")
        page.next(where=lambda snapshot: "Line 19" in str(snapshot["chat"]))
        page.next("pong")
