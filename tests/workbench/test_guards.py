import pytest

from nl2ca.workbench.server import create_app


@pytest.fixture
def stranger(folder):
    return create_app(folder, "secret").test_client()


def test_no_route_answers_without_the_token(stranger):
    for route in stranger.application.url_map.iter_rules():
        for method in route.methods - {"HEAD"}:
            for query in ("", "?token=", "?token=wröng"):
                answer = stranger.open(route.rule.replace("<path:filename>", "page.js") + query, method=method)
                assert (answer.status_code, "Highway" in answer.text) == (403, False), route


def test_the_token_gives_the_page_at_once_and_then_a_cookie_does(stranger):
    first = stranger.get("/?token=secret")
    assert first.status_code == stranger.get("/rules").status_code == 200
    assert "HttpOnly" in first.headers["Set-Cookie"] and "SameSite=Strict" in first.headers["Set-Cookie"]
    assert "default-src 'none'" in first.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "headers",
    [{"Host": "other.test"}, {"Host": "localhost.other.test"}, {"Origin": "http://localhost:1"}, {"Origin": "null"}],
)
def test_another_host_or_origin_is_refused_even_with_the_token(stranger, headers):
    assert stranger.post("/job/stop?token=secret", headers=headers).status_code == 403
    assert stranger.post("/job/stop?token=secret", headers={"Origin": "http://localhost"}).status_code == 200


@pytest.mark.parametrize("path", ["/?show=all", "/rules", "/people", "/person?name=P01", "/fit"])
def test_users_text_stays_text_and_no_page_names_another_host(client, folder, path):
    for name in ("agent.json", "domain.yaml"):
        text = (folder / name).read_text(encoding="utf-8")
        (folder / name).write_text(
            text.replace("car ahead", "</script><u>").replace("Highway", "<u>"), encoding="utf-8"
        )
    page = client.get(path)
    assert page.status_code == 200 and "&lt;u&gt;" in page.text
    assert "<u>" not in page.text and "://" not in page.text
