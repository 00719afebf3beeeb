import gc
import json
import shutil
import threading
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca import Action, Agent, Condition, InputError, Rule, Source
from nl2ca.agent.store import folder as folder_module
from nl2ca.agent.store.storage import FORMAT, keep_edits
from nl2ca.domain import parse_domain

DOMAIN = """\
name: kiln  # a comment
variables:
  heat: {means: temperature, words: {low: "< 10", fine: "10..20", high: "> 20"}}
  door: {means: the door, values: [on, off, "no, ajar"]}
decisions:
  gas: {more: add gas, less: cut gas}
"""
SAID = (Source(file="a.txt", text='When it\'s "low": I add gas. #1'),)
LOW = Rule(when=(Condition("heat", "==", "low"),), action=Action("gas", "more"), sources=SAID)
HIGH = Rule(when=(Condition("heat", ">", 25.0), Condition("door", "!=", "no, ajar", 1)), action=Action("gas", "less"))


def extracted(domain=DOMAIN):
    return Agent(domain=parse_domain(domain), domain_text=domain, rules=(LOW, HIGH))


@pytest.fixture(scope="module")
def table():
    random = np.random.default_rng(0)
    heat = random.uniform(0, 30, 200)
    more = random.random(200) < np.where(heat < 10, 0.9, 0.3)
    return pd.DataFrame({"heat": heat, "door": "on", "gas": np.where(more, "more", "less")})


@pytest.fixture(scope="module")
def fitted(tmp_path_factory, table):
    path = tmp_path_factory.mktemp("fitted")
    nl2ca.fit(extracted(), table, path)
    return path


@pytest.fixture
def folder(fitted, tmp_path):
    return shutil.copytree(fitted, tmp_path / "agent")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def rule_text(folder, rule):
    text = (folder / "rules.yaml").read_text(encoding="utf-8")
    start = text.index(f"  - id: {rule.id}")
    return text[start : text.index("  - id:", start + 1)]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != ".nl2ca-lock"}


def test_an_agent_comes_back_as_it_was_saved(folder):
    loaded, before = nl2ca.load_agent(folder), contents(folder)
    assert [rule.but(utility=0.0) for rule in loaded.rules[:2]] == [LOW, HIGH]
    assert not any(rule.fixed for rule in loaded.rules)
    assert before["domain.yaml"].decode() == DOMAIN
    nl2ca.save_agent(loaded, folder)
    assert contents(folder) == before


@pytest.mark.parametrize("again", ["refit", "rebuild"])
def test_edits_by_hand_survive(folder, table, again):
    rules = folder / "rules.yaml"
    utility = nl2ca.load_agent(folder).rules[0].utility
    edit(rules, f"utility: {utility}", "utility: 0.25  # from the pilot study")
    edit(rules, rule_text(folder, HIGH), "  - {when: heat = high, never: {gas: more}}\n")
    edit(folder / "domain.yaml", "add gas", "open the valve")
    for _ in range(2):
        nl2ca.fit(folder if again == "refit" else extracted(), table, folder)
        agent = nl2ca.load_agent(folder)
        found = {str(rule): rule for rule in agent.rules}
        assert (found[str(LOW)].utility, found[str(LOW)].sources) == (0.25, SAID)
        assert str(HIGH) not in found
        assert found["if heat == high never gas == more"].origin == "manual"
        assert not found["if heat == high never gas == more"].fixed
        assert "# from the pilot study" in rules.read_text(encoding="utf-8")
        assert agent.domain.decisions["gas"]["more"] == "open the valve"


def test_a_changed_rule_keeps_its_quotation_and_its_first_form_stays_away(folder):
    edit(folder / "rules.yaml", "[heat == low]", "[heat < 5]")
    rules = keep_edits(extracted(), folder).rules
    assert [(str(rule), rule.sources) for rule in rules] == [(str(HIGH), ()), ("if heat < 5 then gas == more", SAID)]


def test_a_deleted_rule_can_be_had_back(folder):
    edit(folder / "rules.yaml", rule_text(folder, LOW), "")
    nl2ca.save_agent(nl2ca.load_agent(folder), folder)
    assert LOW not in keep_edits(extracted(), folder).rules
    edit(folder / "rules.yaml", f"  - {LOW}\n", "")
    assert LOW in keep_edits(extracted(), folder).rules


def test_an_edit_made_while_a_command_runs_is_not_overwritten(folder):
    agent = nl2ca.load_agent(folder)
    edit(folder / "rules.yaml", "[heat == low]", "[heat < 5]")
    before = contents(folder)
    with pytest.raises(InputError, match="edits by hand"):
        nl2ca.save_agent(agent, folder)
    assert contents(folder) == before


def test_two_different_changes_to_the_domain_are_refused(folder):
    edit(folder / "domain.yaml", "add gas", "open the valve")
    with pytest.raises(InputError, match=r"domain\.yaml.*make the two agree"):
        keep_edits(extracted(DOMAIN.replace("< 10", "< 9")), folder)


@pytest.mark.parametrize(
    ("new", "message"),
    [
        ("[haet == low]", r"rules\.yaml, rule 1 .*did you mean 'heat'"),
        ("[heat == lwo]", "heat has no 'lwo'"),
        ("[door > on]", "takes == or !="),
        ("[gas == more]", "is an action"),
        ("[heat == low", r"rules\.yaml, line \d+: this is not valid YAML"),
    ],
)
def test_a_mistaken_edit_is_named(folder, new, message):
    edit(folder / "rules.yaml", "[heat == low]", new)
    with pytest.raises(InputError, match=message):
        nl2ca.load_agent(folder)


def test_other_peoples_files_are_left_alone(tmp_path):
    (tmp_path / "report.html").write_text("mine")
    with pytest.raises(InputError, match="would be overwritten"):
        nl2ca.save_agent(extracted(), tmp_path)
    assert contents(tmp_path) == {"report.html": b"mine"}


def test_a_later_format_is_refused(folder):
    record = json.loads((folder / "agent.json").read_text(encoding="utf-8"))
    (folder / "agent.json").write_text(json.dumps(record | {"format": 99}))
    with pytest.raises(InputError, match="upgrade nl2ca"):
        nl2ca.load_agent(folder)


def test_a_save_that_dies_half_way_is_finished_by_the_next_reader(folder, monkeypatch):
    def die_after_one_file(folder):
        if (folder / ".nl2ca-committed").exists():
            (folder / ".nl2ca-committed/rules.yaml").replace(folder / "rules.yaml")
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(folder_module, "_apply", die_after_one_file)
        nl2ca.save_agent(extracted(), folder)
    agent = nl2ca.load_agent(folder)
    assert (agent.rules, agent.fit, agent.removed) == ((LOW, HIGH), None, ())


def test_a_reader_waits_for_a_writer(folder):
    reader = threading.Thread(target=nl2ca.load_agent, args=[folder])
    with folder_module.locked(folder):
        reader.start()
        reader.join(0.2)
        assert reader.is_alive()
    reader.join()


@pytest.mark.parametrize("version", [1, 2])
def test_an_agent_of_each_released_format_opens_whole(version, tmp_path):
    formats = Path(__file__).parent / "formats"
    agent = nl2ca.load_agent(shutil.copytree(formats / str(version), tmp_path / "agent"))
    assert agent.fit and agent.documents[0].statements and agent.rules[0].sources
    predicted = nl2ca.predict(agent, formats / "rows.csv")
    pd.testing.assert_frame_equal(predicted, pd.read_csv(formats / f"predicted_{version}.csv"), atol=1e-5)


def test_an_agent_with_memory_and_strategies_of_format_3_opens_whole(tmp_path):
    formats = Path(__file__).parent / "formats"
    agent = nl2ca.load_agent(shutil.copytree(formats / "3", tmp_path / "agent"))
    assert agent.rates and agent.followers and len(agent.variety["choice"].strategies) > 1
    predicted = nl2ca.predict(agent, formats / "pulls.csv")
    pd.testing.assert_frame_equal(predicted, pd.read_csv(formats / "predicted_3.csv"), atol=1e-4)


def _holds(new, old):
    """Whether all that is in `old` is in `new`, which may have further fields."""
    if isinstance(old, dict):
        return all(key in new and _holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(_holds, new, old)) if isinstance(old, list) else new == old


def test_saving_moves_an_agent_of_format_1_on_and_loses_nothing(tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "formats/1", tmp_path / "agent")
    before = json.loads((folder / "agent.json").read_text(encoding="utf-8"))
    nl2ca.save_agent(nl2ca.load_agent(folder), folder)
    assert _holds(json.loads((folder / "agent.json").read_text(encoding="utf-8")), before | {"format": FORMAT})
    assert nl2ca.methods(folder).count("not recorded") == 2


def test_garbage_collection_is_on_again_after_a_load_that_fails(folder):
    (folder / "agent.json").write_text("{")
    with pytest.raises(InputError, match="not valid JSON"):
        nl2ca.load_agent(folder)
    assert gc.isenabled()
