"""Long jobs with a chat server."""

import pytest

import nl2ca

TEXTS = [f"If lamp {number} is on, ring the bell." for number in range(6)]


def test_a_server_that_goes_away_loses_no_row_and_its_key_is_not_kept(double, tmp_path, monkeypatch):
    monkeypatch.setenv("TEST_KEY", "sk-secret")
    parts = tmp_path / "parts"

    def translate(**server):
        llm = double.file(translator={"model": "m", "key_env": "TEST_KEY"} | server, cache=False, concurrency=1)
        return [found.ltl for found in nl2ca.translate_each(TEXTS, llm=llm, critics=0, keep=parts)]

    double.answers["m"] = [*["G a"] * 4, (503, {})]
    with pytest.raises(nl2ca.Nl2caError, match="503"):
        translate()
    assert [b"secret" in path.read_bytes() for path in parts.iterdir()] == [False] * 4
    double.answers["m"] = ["F b"] * 2
    assert translate(timeout=600) == ["G a"] * 4 + ["F b"] * 2
    assert not parts.exists()


def test_no_key_goes_to_a_cluster(double, monkeypatch, capsys):
    monkeypatch.setattr("nl2ca.support.workers.cluster.Cluster", None)
    double.answers["m"] = "G a"
    assert nl2ca.translate(TEXTS[0], llm=double.file(translator="m"), critics=0, scheduler="unused").ltl == "G a"
    assert "not on the cluster" in capsys.readouterr().err
