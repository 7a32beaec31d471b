"""A proxy may strip the public address's sub-path, or pass it on."""

from tests.support.server import serving


def test_a_sub_path_that_the_proxy_has_stripped_is_not_stripped_again(sqlite_url):
    with serving(sqlite_url, public_url="https://meez.example/api/") as site:

        def status(sent, asked):
            return site.http.get(sent, headers={"X-Original-URI": asked}).status_code

        assert status("api/games", asked="/api/api/games") == 200
        assert status("api/api/games", asked="/api/%61pi/games?lang=fa") == 200
        assert status("api/api/games", asked="/api/api/api/games") == 404


def test_the_metrics_have_one_address(sqlite_url):
    with serving(sqlite_url, public_url="https://meez.example/meez/", metrics=True) as site:
        assert "meez_http_replies_total{" not in site.http.get("metrics").text, "no client yet"
        paths = ("metrics", "meez/metrics", "metrics%0A", "meez/metrics%0A")
        assert [site.http.get(path).status_code for path in paths] == [200, 404, 404, 404]
