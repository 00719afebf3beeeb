import ast
import json
import subprocess
import sys

import pandas as pd
import pytest
from typer.testing import CliRunner

import nl2ca
from nl2ca import Action, Agent, Condition, Domain, InputError, Rule, Source
from nl2ca.actr.lisp.reader import read_model
from nl2ca.agent.store.storage import write_agent
from nl2ca.cli import app

ODD = [
    "nil",
    "T",
    "isa",
    "Gap Size",
    "gap-size",
    "gap_size",
    "größe",
    "速度",
    "距离",
    "=x",
    "a|b\\",
    "(run)",
    "-1",
    "1",
]
ODD += ["self", "typename", "keys", "None", "unknown", "undecided", "goal", "=goal>", "it's; {{ x }}", "perceive"]
HOSTILE = 'He said """stop""" |# \\\n(error "x")\rimport os\u2028\x0c\x00 # coding: ascii \\'


def script(path, *arguments):
    """Runs the file where nl2ca cannot be imported."""
    code = "import runpy, sys; sys.modules['nl2ca'] = None; runpy.run_path(sys.argv.pop(1), run_name='__main__')"
    command = [sys.executable, "-c", code, path, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


@pytest.fixture(scope="module")
def odd_agent():
    variables = {name: {"means": HOSTILE, "values": ODD} for name in ODD[::2]}
    variables["Ω"] = {"means": "a number", "words": {"nil": "< -1.5", "很远": "> 1e20"}}
    domain = Domain(
        name=HOSTILE, variables=variables, decisions={name: dict.fromkeys(ODD, HOSTILE) for name in ODD[1:4:2]}
    )
    source = Source(file=HOSTILE, text=HOSTILE, speaker=HOSTILE)
    rules = [
        Rule(when=(Condition(ODD[at // 2 * 2], "==", name), Condition("Ω", "==", "nil")), action=Action(decision, name))
        for at, name in enumerate(ODD)
        for decision in domain.decisions
    ]
    return Agent(domain=domain, rules=tuple(rule.but(sources=(source,)) for rule in rules))


@pytest.mark.parametrize("way", ["engine", "lisp", "pyactr"])
def test_any_name_works_and_quotations_stay_comments(way, odd_agent, shares):
    table = pd.DataFrame(dict.fromkeys(ODD[::2], ODD) | {"Ω": -2})
    expected = nl2ca.predict(odd_agent, table).to_numpy()
    assert set(expected.ravel()) == {0, 1}
    assert (shares(way, odd_agent, table, 1) == expected).all()


def test_no_quoted_word_is_python_code(odd_agent, tmp_path):
    nl2ca.export(odd_agent, "pyactr", tmp_path / "model.py")
    assert "He said" not in ast.unparse(ast.parse((tmp_path / "model.py").read_bytes()))


@pytest.mark.parametrize(("to", "mark"), [("pyactr", "#"), ("actr", ";;")])
def test_a_rule_stands_under_its_english_and_its_quotation(to, mark, agent, tmp_path):
    nl2ca.export(agent, to, tmp_path / "model")
    comment = f"{mark} When the gap is “close” (< 15 m), slow down.\n{mark} “If he's close I brake.” (P1, talk.txt)\n"
    following = (tmp_path / "model").read_text(encoding="utf-8").split(comment)[1]
    assert f"{agent.rules[0].id}-brake" in following.splitlines()[0]


@pytest.mark.parametrize("way", ["engine", "lisp", "pyactr"])
def test_an_agent_without_rules_guesses(way, domain, table, shares):
    assert (shares(way, Agent(domain=domain), table[:1], 60) > 0.15).all()


@pytest.mark.parametrize("to", ["pyactr", "actr"])
def test_only_an_unchanged_export_is_replaced(to, agent, tmp_path):
    path = tmp_path / "model"
    path.touch()
    nl2ca.export(agent.but(rules=()), to, path)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    nl2ca.export(agent, to, path)
    exported = path.read_bytes()
    assert agent.rules[0].id.encode() in exported
    for changed in (exported.replace(b"2.0", b"2.5"), exported + b"more", b"\xff my notes"):
        path.write_bytes(changed)
        with pytest.raises(InputError, match="--overwrite"):
            nl2ca.export(agent, to, path)
        assert path.read_bytes() == changed
    nl2ca.export(agent, to, path, overwrite=True)
    assert path.read_bytes() == exported


@pytest.mark.parametrize(
    ("to", "name", "message"), [("lisp", "m", "pyactr, actr"), ("pyactr", "pyactr.py", "itself"), ("actr", "", "read")]
)
def test_bad_requests_are_refused(to, name, message, agent, tmp_path):
    with pytest.raises(InputError, match=message):
        nl2ca.export(agent, to, tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_the_command_writes_a_model_that_nl2ca_runs(agent, tmp_path):
    write_agent(agent, tmp_path / "agent", {})
    path, cli = str(tmp_path / "model.lisp"), CliRunner()
    assert cli.invoke(app, ["export", str(tmp_path / "agent"), "--to", "actr", "--out", path]).exit_code == 0
    firings = json.loads(cli.invoke(app, ["run", path, "--seconds", "1", "--json"]).stdout)["firings"]
    assert firings[:2] == [[50, "perceive"], [100, f"{agent.rules[3].id}-keep"]]
    assert read_model(path).name == "road"


def test_the_pyactr_file_is_a_script(agent, table, tmp_path):
    path, rows = tmp_path / "model.py", tmp_path / "rows.csv"
    nl2ca.export(agent, "pyactr", path)
    table.rename(columns=str.upper).to_csv(rows, index=False)
    alone = script(path)
    assert "RULE FIRED: perceive" in alone.stdout
    assert "Decided: {'pedal': " in alone.stdout
    header, *decided = script(path, rows).stdout.splitlines()
    assert (header, len(decided), decided[-1].split(",")[0]) == ("pedal,horn", 5, "keep")
    header, *counted = script(path, rows, "--runs", "4").stdout.splitlines()
    assert header.split(",") == list(nl2ca.predict(agent, table))
    assert counted[-1].startswith("0.0,1.0,0.0,")
    rows.write_text("gap,light,child\n1,red,no\n2,blue,no\n")
    refused = script(path, rows)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert refused.stderr.endswith("row 3: light cannot be 'blue'; expected red, amber, green\n")


def test_the_pyactr_file_perceives_and_refuses(agent, in_pyactr):
    module = in_pyactr(agent)

    def perceive(situation):
        return module["perceive"](module["read_variables"](situation))

    words = perceive({"gap": "14.5", "light": " RED", "child": 1})
    assert (words["gap_is_close"], words["gap_is_fair"], words["light"], words["child"]) == ("yes", "no", "red", "true")
    assert set(perceive({"gap": float("nan"), "light": "n/a", "child": None}).values()) == {"unknown"}
    for wrong in ({"light": "red"}, {"gap": "1,5", "light": "red"}, {"gap": "inf", "light": "red"}):
        with pytest.raises(ValueError, match="gap"):
            perceive({"child": True, **wrong})


@pytest.mark.parametrize(
    "times", [["9:00:01", "9:00:02", "9:00:03", "9:00:09"], [f"2020-01-0{d}" for d in (1, 2, 3, 9)]]
)
def test_the_pyactr_file_finds_gaps_in_clock_times_and_dates(times, domain, rule, in_pyactr):
    module = in_pyactr(Agent(domain=domain, rules=(rule("child[-1] == true", "pedal == go"),)))
    assert module["people"]([{"t": time} for time in times]) == [[[(0, True), (1, False), (2, False), (3, True)]]]


def test_two_pyactr_files_share_a_process(agent, domain, rule, in_pyactr, recwarn):
    first, second = in_pyactr(agent), in_pyactr(Agent(domain=domain, rules=(rule("gap > 1", "pedal == go"),)))
    situation = {"gap": 25, "light": "red", "child": False}
    assert [module["decide"](situation)["pedal"] for module in (first, second)] == ["keep", "go"]
    assert not [warning for warning in recwarn if "Chunk type" in str(warning.message)]
