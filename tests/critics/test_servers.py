import json
import os
import threading
import time
from types import SimpleNamespace

import pytest

import nl2ca
from nl2ca import InputError, Nl2caError
from nl2ca.language.llm import client
from nl2ca.language.llm.errors import RefusedError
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


def completion(content, ending="stop", **more):
    return 200, {"choices": [{"message": {"content": content}, "finish_reason": ending}], **more}


@pytest.fixture
def pauses(monkeypatch):
    """The client's clock, on which no real time passes."""
    slept = []
    clock = SimpleNamespace(monotonic=lambda: round(sum(slept), 6), sleep=slept.append, time=lambda: 0)
    monkeypatch.setattr(client, "time", clock)
    return slept


PATIENT = {"model": "m", "retries": Server.model_fields["retries"].default}


@pytest.mark.parametrize(
    ("busy", "cause"),
    [
        ((429, {"error": "slow down"}), "429: slow down"),
        ((503, [{"error": {"code": 503, "message": "Overloaded."}}]), "503: Overloaded"),
        ((200, {"error": {"code": 502, "message": "Upstream is down"}}), "502: Upstream is down"),
        (completion("", "insufficient_system_resource"), "broke off"),
    ],
)
def test_a_busy_server_is_given_a_minute_and_the_user_is_told(double, pauses, capsys, busy, cause):
    double.answers["m"] = [busy] * 11 + [YES]
    with pytest.raises(Nl2caError, match=cause):
        ask(double.connect(revisor=PATIENT))
    assert sum(pauses) == pytest.approx(60, abs=0.01)
    assert ask(double.connect(revisor=PATIENT)).approve
    said = capsys.readouterr().err
    assert cause in said and "Waiting 30 s" in said


@pytest.mark.parametrize(("wait", "seconds"), [("1.5", 1.5), ("Thu, 01 Jan 1970 00:00:20 GMT", 20), ("soon", 1)])
def test_the_wait_that_a_server_asks_for_is_kept(double, pauses, wait, seconds):
    double.answers["m"] = [(429, {}, {"retry-after": wait}), YES]
    assert ask(double.connect(revisor=PATIENT)).approve
    assert sum(pauses) == pytest.approx(seconds, abs=0.01)


def test_a_prompt_that_the_server_cut_to_its_context_is_an_error(double):
    double.answers["m"] = completion(json.dumps(YES), usage={"prompt_tokens": 4096})
    assert ask(double.connect(revisor="m"), "four" * 4000).approve
    with pytest.raises(Nl2caError, match="read only 4,096 tokens"):
        ask(double.connect(revisor="m"), "four" * 8000)


def test_nobody_waits_for_an_hour(double, pauses):
    double.answers["m"] = (429, {"error": "daily quota"}, {"retry-after": "3600"})
    with pytest.raises(Nl2caError, match="daily quota; it asks for a wait of 3,600 s"):
        ask(double.connect(revisor=PATIENT))
    assert not pauses


@pytest.mark.parametrize(
    "answer",
    [
        completion(json.dumps(YES), "eos"),
        completion(json.dumps(YES), usage={"prompt_tokens": 3, "completion_tokens": None}),
        completion([{"type": "thinking", "thinking": [{"text": "{}"}]}, {"type": "text", "text": json.dumps(YES)}]),
        f"For {{gap}}:\n```json\n{json.dumps(YES)}\n```\nHere {{gap}} is the distance.",
    ],
)
def test_a_good_reply_in_another_dialect_is_read(double, answer):
    double.answers["m"] = answer
    assert ask(double.connect(revisor="m")) == Critique(**YES)


@pytest.mark.parametrize(("field", "own"), [("temperature", "options"), ("response_format", "replies")])
def test_a_default_that_a_model_refuses_is_dropped_but_the_users_setting_is_not(double, field, own):
    refusal = 400, {"error": {"message": f"`{field}` is not supported by this model."}}
    double.answers["m"] = lambda request: refusal if field in request else YES
    llm = double.connect(revisor="m", cache=False)
    assert ask(llm).approve and ask(llm).approve and len(double.requests) == 3
    with pytest.raises(Nl2caError, match=f"`{field}` is not supported"):
        ask(double.connect(revisor={"model": "m", own: Server.model_fields[own].default}))


@pytest.mark.parametrize(
    "answer",
    [
        (400, {"error": {"code": "content_filter", "message": "The response was filtered."}}),
        (400, {"error": {"message": "Content Exists Risk"}}),
        completion(None, "content_filter"),
        (200, {"choices": [{"message": {"content": None, "refusal": "I cannot help."}, "finish_reason": "stop"}]}),
    ],
)
def test_a_filtered_text_is_told_from_a_failing_server(double, answer):
    double.answers["m"] = answer
    with pytest.raises(RefusedError, match="content filter of m at"):
        ask(double.connect(revisor=PATIENT))
    assert len(double.requests) == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot connect to 0.0.0.0")
@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "0.0.0.0", "127.1"])
def test_a_server_on_this_machine_is_reached_without_the_proxy(double, monkeypatch, host):
    """The double is the proxy too. A request to a proxy has the whole address as its path."""
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", double.url.removesuffix("/v1"))
    double.answers["m"] = YES
    ask(double.connect(revisor={"model": "m", "url": double.url.replace("127.0.0.1", host)}))
    assert double.requests[0]["path"] == "/v1/chat/completions"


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
        '{"reason": "x", "approve": true} or {"reason": "x", "approve": false}',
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
    double.answers["m"] = YES
    assert ask(llm).approve  # it was not cached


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
