import json
import re
from io import BytesIO

import pytest
from PIL import Image

from meez.games.registry import BUILT_IN
from tests.support.server import refusal, serving

HTML = {"Accept": "text/html"}


def page_data(reply):
    return json.loads(re.search(r'id="page-data">(.*?)</script>', reply.text)[1])


def test_a_link_preview_takes_no_seat_and_has_a_card(site):
    party = site.open()
    before = party.read()
    assert site.http.head(f"t/{party.id}").status_code == 200
    card = dict(re.findall(r'"og:(\w+)" content="(.*?)"', site.http.get(f"t/{party.id}").text))
    assert "Sheriff of Nottingham" in card["title"]
    assert card["url"] == f"{site.http.base_url}t/{party.id}"
    assert site.http.get(card["image"]).headers["content-type"] == "image/png"
    assert party.read() == before


@pytest.mark.parametrize("path", ["", "replay", "rules/sheriff", "learn/taverns", "no/such/page/"])
def test_every_file_that_a_page_names_is_there(site, path):
    reply = site.http.get(path, headers=HTML)
    links = re.findall(r'(?:src|href)="(.*?)"', reply.text)
    assert links
    for link in links:
        assert link.startswith("."), "a proxy's sub-path would break it"
        file = site.http.get(reply.url.join(link)).raise_for_status()
        assert "immutable" in file.headers["cache-control"] or "manifest" in link, link


@pytest.mark.parametrize(("language", "name"), [("en", "Meez"), ("fa", "میز")])
def test_the_manifest_has_what_a_home_screen_needs(site, language, name):
    reply = site.http.get("manifest.webmanifest", headers={"Accept-Language": language})
    manifest = reply.json()
    assert (manifest["name"], manifest["display"]) == (name, "standalone")
    assert manifest["start_url"] == "./", "a proxy's sub-path would break any other"
    for icon in manifest["icons"]:
        image = Image.open(BytesIO(site.http.get(reply.url.join(icon["src"])).content))
        assert icon["sizes"] == f"{image.width}x{image.height}"
    assert {(icon["sizes"], icon["purpose"]) for icon in manifest["icons"]} == {
        ("192x192", "any"),
        ("512x512", "any"),
        ("512x512", "maskable"),
    }


def test_a_page_is_in_the_browser_s_language(site):
    assert 'lang="fa" dir="rtl"' in site.http.get("", headers={"Accept-Language": "fa-IR"}).text
    assert 'lang="en" dir="ltr"' in site.http.get("", headers={"Accept-Language": "de"}).text


def test_a_browser_fetches_its_messages_once(site):
    reply = site.http.get("messages/fa.json")
    assert len(reply.json()) > 100
    again = site.http.get("messages/fa.json", headers={"If-None-Match": reply.headers["etag"]})
    assert again.status_code == 304


def test_messages_are_kept_for_ever_only_under_their_own_version(site):
    address = page_data(site.http.get(""))["catalogues"]["fa"]
    assert "immutable" in site.http.get(address).headers["cache-control"]
    assert site.http.get("messages/fa.json?v=0").headers["cache-control"] == "no-cache"


def test_an_unknown_table_gets_a_page_that_says_so(site):
    reply = site.http.get("t/<script>", headers={**HTML, "Accept-Language": "fa"})
    assert reply.status_code == 404
    assert "چنین میزی پیدا نشد" in page_data(reply)["message"]


def test_a_code_leads_to_its_table(site):
    party = site.open()
    reply = site.http.get(f"c/{party.snapshot()['code']}", follow_redirects=True)
    assert reply.url.path == f"/t/{party.id}"


@pytest.mark.parametrize("path", ["%2e%2e/app.py", "js/%00", "x" * 5000, "js"], ids=range(4))
def test_static_serves_only_its_own_files(site, path):
    assert refusal(site.http.get(f"static/{path}")) == (404, "not_found")


def test_static_files_are_typed_and_compressed(site):
    headers = site.http.get("static/vendor/preact.js").headers
    assert headers["content-type"].startswith("text/javascript")
    assert (headers["content-encoding"], headers["cache-control"]) == ("gzip", "no-cache")


def test_invites_use_the_public_address_whether_or_not_the_proxy_strips_its_path(sqlite_url):
    public = "https://meez.example/games/meez/"
    with serving(sqlite_url, public_url=public) as site:
        party = site.open()
        for prefix in ("", "games/meez/"):
            reply = site.http.get(f"{prefix}t/{party.id}")
            assert page_data(reply)["invite_base"] == public
            assert 'data-root="../"' in reply.text
            assert f'content="{public}t/{party.id}"' in reply.text
        assert site.http.get("games/meez").headers["location"] == "/games/meez/"


def test_a_host_on_localhost_invites_with_the_address_that_phones_can_reach(sqlite_url):
    with serving(sqlite_url, network_url="http://192.168.1.5:8000/") as site:
        assert page_data(site.http.get(""))["invite_base"] == "http://192.168.1.5:8000/"
        assert page_data(site.http.get("", headers={"Host": "a.example"}))["invite_base"] is None


def test_a_table_s_page_is_cached_unless_it_holds_a_laptop_s_address(sqlite_url):
    with serving(sqlite_url, network_url="http://192.168.1.5:8000/") as site:
        path = f"t/{site.open().id}"
        assert site.http.get(path).headers["cache-control"] == "no-store"
        headers = site.http.get(path, headers={"Host": "a.example"}).headers
    assert headers["cache-control"] == "private, max-age=86400"
    assert "Accept-Language" in headers["vary"]


def test_the_catalogue_words_every_preset_and_option(site):
    games = site.http.get("api/games?lang=fa").json()["games"]
    assert [game["name"] for game in games] == list(BUILT_IN)
    for game in games:
        assert not any(preset["blurb"].isascii() for preset in game["presets"])
        assert not any(option["label"].isascii() for option in game["options"])
        settable = [option for option in game["options"] if option["key"] != "rounds_by_players"]
        assert all(option["choices"] or option["least"] < option["most"] for option in settable)


def test_a_table_s_rulebook_has_its_own_numbers(site):
    own = site.open(options={"starting_coins": 37}).get("/rulebook").json()["sections"]
    assert "37" in str(own)
    assert "37" not in str(site.http.get("api/games/sheriff/rulebook").json()["sections"])


def test_a_qr_code_is_drawn_for_any_text_up_to_the_limit(site):
    assert (
        site.http.post("api/qr", json={"text": "😀" * 500}).json()["image"].startswith("data:image")
    )
    assert refusal(site.http.post("api/qr", json={"text": "x" * 501})) == (422, "bad_request")


def test_metrics_are_off_unless_asked_for(site, sqlite_url):
    assert refusal(site.http.get("metrics")) == (404, "not_found")
    with serving(sqlite_url, metrics=True) as measured:
        measured.start().move(1)
        lines = measured.http.get("metrics").text.splitlines()
    assert {'meez_entries_total{kind="moved"} 1.0', "meez_tables 1.0"} < set(lines)


def test_a_fault_in_the_server_reaches_the_user_as_a_plain_refusal(site, monkeypatch):
    party = site.start()
    monkeypatch.setattr("meez.web.routes.tables.table_object", None)
    reply = site.http.get(f"api/tables/{party.id}", headers={"Connection": "close"})
    assert refusal(reply) == (503, "server_error")
