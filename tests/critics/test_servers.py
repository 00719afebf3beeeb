import os
import threading
import time

import pytest

import nl2ca
from nl2ca import InputError, Nl2caError
from nl2ca.language.llm.servers import says
from nl2ca.language.llm.settings import Server, read_roles
from nl2ca.language.translation.prompts import Critique

YES = {"reason": "fine", "approve": True}


def ask(llm, text="private words"):
    return llm.ask(llm.roles.revisor, [says("user", text)], Critique)


def test_a_rerun_is_free_and_tokens_are_counted(double):
    double.answers["m"] = YES
    first, second = double.connect(revisor="m"), double.connect(revisor="m")
    assert ask(first) == ask(second) == Critique(**YES)
    assert +first.usage["m"] == {"requests": 1, "prompt_tokens": 10, "completion_tokens": 3}
    assert +second.usage["m"] == {"cached": 1}
    ask(double.connect(revisor={"model": "m", "options": {"temperature": 1}}))
    assert [request["temperature"] for request in double.requests] == [0, 1]


def test_the_cache_is_private_and_holds_no_key_or_prompt(double, monkeypatch):
    monkeypatch.setenv("LAB_KEY", "lab-secret")
    double.answers["m"] = YES
    ask(double.connect(revisor={"model": "m", "key_env": "LAB_KEY"}))
    assert double.requests[0]["headers"]["authorization"] == "Bearer lab-secret"
    (file,) = (double.folder / "cache/replies").iterdir()
    assert file.read_text() == '{"reason": "fine", "approve": true}'
    assert os.name == "nt" or file.parent.stat().st_mode & 0o077 == 0


def test_no_cache_writes_nothing(double):
    double.answers["m"] = YES
    llm = double.connect(revisor="m", cache=False)
    ask(llm), ask(llm)
    assert len(double.requests) == 2
    assert [path.name for path in double.folder.iterdir()] == ["servers.yaml"]


def test_what_is_meant_for_openai_reaches_no_other_server(double, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Key: secret\nAuthorization: Bearer secret")
    double.answers["m"] = YES
    ask(double.connect(revisor="m"))
    assert "secret" not in str(double.requests)
    assert "authorization" not in double.requests[0]["headers"]


@pytest.mark.parametrize(
    ("url", "variable"),
    [
        ("https://api.openai.com/v1", "OPENAI_API_KEY"),
        ("https://api.deepseek.com", "DEEPSEEK_API_KEY"),
        ("http://api.openai.com/v1", None),
        ("https://api.openai.com.example/v1", None),
    ],
)
def test_a_default_key_belongs_to_one_origin(url, variable):
    assert Server.model_validate(f"m@{url}").key_env == variable  # only parsed; nothing is sent


def test_a_redirect_is_not_followed(double):
    double.answers["m"] = (307, {})
    with pytest.raises(Nl2caError, match="answered 307"):
        ask(double.connect(revisor="m"))
    assert len(double.requests) == 1


def test_a_busy_server_is_asked_again(double):
    double.answers["m"] = [(429, {}), (503, {}), YES]
    assert ask(double.connect(revisor={"model": "m", "retries": 2})).approve


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((401, {"error": "bad key lab-secret"}), r"answered 401: .*bad key \[key\]"),
        ((200, {"hello": 1}), "not a chat completion"),
        (lambda _: time.sleep(1.5) or YES, "no reply within 1 s"),
    ],
)
def test_a_failure_is_explained_and_not_cached(double, monkeypatch, answer, cause):
    monkeypatch.setenv("LAB_KEY", "lab-secret")
    double.answers["m"] = answer
    with pytest.raises(Nl2caError, match=cause):
        ask(double.connect(revisor={"model": "m", "timeout": 1, "key_env": "LAB_KEY"}))
    assert not list((double.folder / "cache/replies").iterdir())


@pytest.mark.parametrize(
    "answer",
    [
        "APPROVE",
        "",
        {"reason": "x", "approve": "true"},
        {"reason": "x", "approve": 1},
        {"reason": "x"},
        '<think>{"reason": "x", "approve": true}',
        (200, {"choices": [{"message": {"content": '{"reason": "", "approve": true}'}, "finish_reason": "length"}]}),
        (200, {"choices": [{"message": {"content": None, "reasoning": '{"reason": "", "approve": true}'}}]}),
    ],
)
def test_an_unusable_reply_is_asked_for_twice_and_is_no_answer(double, answer):
    double.answers["m"] = answer
    llm = double.connect(revisor="m")
    assert ask(llm) is None
    assert llm.usage["m"]["unusable"] == len(double.requests) == 2


def test_thinking_and_fences_are_left_out(double):
    double.answers["m"] = '<think>{"approve": true}</think>```json\n{"reason": "no", "approve": false}\n```'
    assert ask(double.connect(revisor="m")) == Critique(reason="no", approve=False)


@pytest.mark.parametrize(("replies", "kind"), [("schema", "json_schema"), ("json", "json_object"), ("text", None)])
def test_each_kind_of_structured_output(double, replies, kind):
    double.answers["m"] = YES
    ask(double.connect(revisor={"model": "m", "replies": replies}))
    assert double.requests[0].get("response_format", {}).get("type") == kind


def test_requests_overlap_up_to_the_limit_and_keep_their_order(double):
    together, flying, most = threading.Barrier(3, timeout=20), [], []

    def answer(request):
        flying.append(1)
        most.append(len(flying))
        together.wait()
        flying.pop()
        return YES | {"reason": request["messages"][0]["content"]}

    double.answers["m"] = answer
    llm = double.connect(revisor="m", concurrency=3)
    nested = llm.map(lambda row: [r.reason for r in llm.map(lambda text: ask(llm, text), row)], ["abc", "def", "ghi"])
    assert ["".join(row) for row in nested] == ["abc", "def", "ghi"]
    assert max(most) == 3


def test_one_name_plays_every_role():
    roles = read_roles("org/model@v2@http://localhost:1/v1/")
    assert (
        roles.revisor == roles.grounder == roles.critics[0] == Server(model="org/model@v2", url="http://localhost:1/v1")
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("revisor: {model: m, url: 'http://localhost', api_key: secret}", "keys do not belong in files"),
        ("revisor: {model: m, url: 'http://localhost', key_env: sk-secret}", "not the key itself"),
        ("revisor: m@http://me:secret@localhost", "no password"),
        ("revisor: m@http://localhost?key=secret", "no password or query"),
        ("revisor: {model: m, url: localhost}", "expected an address"),
        ("revisor: m@http://localhost:port", "field revisor.url"),
        ("revisor: {model: m, url: 'http://localhost', key_env: NOT_SET}\ncache: false", "variable NOT_SET"),
        ("revisr: m@http://localhost", "no such field"),
        ("concurrency: 2", "at least one"),
    ],
)
def test_a_bad_file_is_refused_without_echoing_a_key(tmp_path, text, cause):
    (tmp_path / "servers.yaml").write_text(text)
    with pytest.raises(InputError, match=cause) as error:
        nl2ca.connect(tmp_path / "servers.yaml")
    assert "secret" not in str(error.value)
