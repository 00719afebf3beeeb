"""Real LoRA training of a tiny model, and asking it."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

import nl2ca
from nl2ca import InputError
from nl2ca.adviser.asking.history import replay
from nl2ca.adviser.distillation.examples import Examples
from nl2ca.adviser.distillation.recipe import Recipe
from nl2ca.adviser.tasks.chances import counts_after
from nl2ca.adviser.tasks.simulator import Simulator
from nl2ca.adviser.tasks.traces import read_traces
from nl2ca.cli import app

BRIEF = {"early_steps": 3, "steps": 3, "test_prompts": 10, "batch": 3, "questions": 1, "layers": 1}
INPUTS = {"oee1": 88, "ct1": 40, "oee2": 80.1, "ct2": 44}


def invoke(*words):
    result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture(scope="module")
def folder(tiny, vsm_traces, tmp_path_factory):
    """Too brief to be right, which the tests of it do not need."""
    nl2ca.distill(vsm_traces, out := tmp_path_factory.mktemp("adviser"), base=tiny, **BRIEF)
    return out


@pytest.fixture(scope="module")
def adviser(folder):
    return nl2ca.Adviser(folder)


def test_an_agent_becomes_an_adviser_that_has_learned(tiny, gardener, tmp_path):
    nl2ca.simulate(gardener, tmp_path / "traces", problems=500, runs=500)
    sizes = ["--early-steps", 150, "--steps", 5, "--questions", 6, "--early-rate", 0.01, "--test-prompts", 40]
    (scores,) = invoke("distill", tmp_path / "traces", "--out", tmp_path / "a", "--base", tiny, *sizes, "--json")
    assert scores["nll"] < (scores["constant_nll"] + scores["ceiling_nll"]) / 2
    questions = ["The soil is at 12%.", "Moisture: 70 percent."]  # a model this small learns to find numbers only
    (tmp_path / "q.jsonl").write_text("\n".join(json.dumps({"id": text[:3], "text": text}) for text in questions))
    dry, _ = invoke("advise", tmp_path / "a", "--input", tmp_path / "q.jsonl", "--set", "rain=False", "--json")
    assert (dry["id"], dry["choice"], dry["agrees"]) == ("The", "water", True)
    assert dry["inputs"] == {"moisture of the soil": "12 %", "rain is forecast": "false"}
    (wet,) = invoke("advise", tmp_path / "a", questions[0], "--set", "rain=true", "--set", "soil=70%", "--json")
    assert (wet["choice"], wet["inputs"]["moisture of the soil"]) == ("wait", "70 %")
    assert "No rain, so I water." in dry["rules"][0]["text"]
    with pytest.raises(InputError, match="does not learn"):
        nl2ca.advise(tmp_path / "a", questions[0], history=tmp_path / "h.jsonl")


def test_tests_are_balanced_and_share_no_problem_with_training(vsm_traces):
    examples = Examples(read_traces(vsm_traces), Recipe(early_steps=0, steps=20, test_prompts=30))
    tests, trained = examples.held_out_examples(), [example for step in range(20) for example in examples.batch(step)]
    seen = {tuple(examples.problems[example.problem]) for example in trained}
    assert not seen & {tuple(examples.problems[example.problem]) for test in tests.values() for example in test}
    assert np.bincount([example.counts.sum(0).argmax() for example in tests["direct"]]).tolist() == [15, 15]
    for example in (*tests["history"], *trained):
        assert example.past is None or examples.problems[example.problem].tolist() not in example.past.problems.tolist()


def test_peft_alone_gives_the_same_probability(adviser, folder):
    import peft
    import transformers

    model = peft.AutoPeftModelForCausalLM.from_pretrained(folder)
    tokenizer = transformers.AutoTokenizer.from_pretrained(adviser.distilled.recipe.base)
    prompts = [
        adviser.prompter.direct(np.array([88, ct, 80.1, 44]), who) for ct in (40, 9) for who in ("novice", "expert")
    ]
    logits = [
        model(**tokenizer(prompt, return_tensors="pt")).logits[0, -1, adviser.student.letters] for prompt in prompts
    ]
    alone = np.array([row.softmax(0).tolist() for row in logits])
    np.testing.assert_allclose(adviser.student.probabilities(prompts), alone, atol=1e-5)  # these are packed together
    assert adviser.ask(inputs=INPUTS).probability == pytest.approx(alone[1].max(), abs=1e-5)
    assert model.config.num_hidden_layers == 1  # of the base model's 2
    assert "library_name: peft" in (folder / "README.md").read_text(encoding="utf-8")


def test_an_interrupted_run_resumes_to_the_same_weights(tiny, vsm_traces, folder, tmp_path, monkeypatch):
    from nl2ca.adviser.distillation.tuning import optimizer

    batch, steps = Examples.batch, []

    def interrupted_once(self, step):
        steps.append(step)
        if steps == [0, 0, 1, 2, 3, 4]:  # the first call is for the probe's size
            raise KeyboardInterrupt
        return batch(self, step)

    monkeypatch.setattr(optimizer, "_CHECKPOINT_SECONDS", -1)
    monkeypatch.setattr(Examples, "batch", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        nl2ca.distill(vsm_traces, tmp_path, base=tiny, **BRIEF)
    nl2ca.distill(vsm_traces, tmp_path, base=tiny, **BRIEF)
    assert steps == [0, 0, 1, 2, 3, 4, 0, 4, 5]
    assert (tmp_path / "adapter_model.safetensors").read_bytes() == (folder / "adapter_model.safetensors").read_bytes()
    with pytest.raises(InputError, match="not an empty folder"):
        nl2ca.distill(vsm_traces, tmp_path, base=tiny, **BRIEF)


def test_advice_says_when_the_models_disagree(adviser):
    swapped = {"oee1": 80.1, "ct1": 44, "oee2": 88, "ct2": 40}
    answers = [
        adviser.ask(inputs=each, persona=who) for each in (INPUTS, swapped) for who in ("expert", "intermediate")
    ]
    assert [advice.cognitive_choice for advice in answers] == ["pre-assembly", "assembly", "assembly", "pre-assembly"]
    assert {advice.agrees for advice in answers} == {True, False}
    for advice in answers:
        assert ("DISAGREES" in str(advice)) == (advice.choice != advice.cognitive_choice)
        assert any(rule.production.endswith(advice.cognitive_choice) for rule in advice.rules)
    assert ("rises least" in answers[0].effects["headcount"]) == (answers[0].choice == "pre-assembly")


def test_only_a_needed_number_is_missed(adviser):
    inputs = {"oee1": 88, "oee2": 85, "ct2": 44}
    assert adviser.ask(inputs=inputs, persona="intermediate").missing == []
    said = str(adviser.ask(inputs=inputs))
    assert said.startswith("Missing from the question: pre-assembly cycle time.\nProvisional") and "--set ct1=" in said
    assert adviser.ask("Where should we cut?", persona="expert").choice is None
    assert "no rule" in str(adviser.ask(inputs={"oee1": 88, "oee2": 88}, persona="intermediate"))


def test_inputs_by_name(adviser):
    assert adviser.read("", {"ct1": "1 min 10 s", "oee2": 0.8, "ct2": "44"}).values[1:].tolist() == [70, 80, 44]
    for inputs, cause in (({"ct3": 1}, "no input 'ct3'"), ({"ct1": "5 kg"}, "a number"), ({"ct1": "inf"}, "a number")):
        with pytest.raises(InputError, match=cause):
            adviser.ask(inputs=inputs)
    with pytest.raises(InputError, match="5,000 characters"):
        adviser.ask("OEE 88% " * 1000)


def test_a_history_teaches_the_cognitive_model_as_its_equation_says(adviser, tmp_path):
    history, random = tmp_path / "history.jsonl", np.random.default_rng(0)
    simulator = Simulator(adviser.distilled.setup)
    first = adviser.ask(inputs=INPUTS, history=history)
    history.write_text(f"{json.dumps({'inputs': INPUTS, 'persona': 'expert'})}\n" * 7)

    def experts():
        counts = counts_after(
            simulator, replay(simulator, adviser.recall(history), random), np.array([88, 40, 80, 44]), 3000, random
        )
        return counts[2].sum() / counts.sum()

    def expected(utility):
        return ((random.logistic([3, 0, utility], 4, (50_000, 3))).argmax(1) == 2).mean()

    utility = 4.7 * (1 - 0.8**7)
    assert experts() == pytest.approx(expected(utility), abs=0.03)
    nl2ca.record_reward(history, -30)
    assert experts() == pytest.approx(expected(utility - 0.2 * 36), abs=0.03)
    later = adviser.ask(inputs=INPUTS, history=history)
    assert later.probabilities != first.probabilities and "not trained on such outcomes as expert -30" in str(later)
    assert len(history.read_text().splitlines()) == 8


@pytest.mark.parametrize("inject", ["trace", "random"])
def test_injection(tiny, vsm_traces, tmp_path, inject):
    settings = BRIEF | {"base": tiny, "embedder": tiny, "inject": inject, "target": "strategy"}
    done = nl2ca.distill(vsm_traces, tmp_path / "a", **settings)
    assert done.trace_lines["neighbour_accuracy"] > done.trace_lines["commonest_kind"]
    assert done.tests["history"].strategy.nll > done.tests["history"].tuned.nll
    assert "production-fired" in (tmp_path / "a" / "trace_lines.svg").read_text(encoding="utf-8")
    history, adviser = tmp_path / "h.jsonl", nl2ca.Adviser(tmp_path / "a")
    before = adviser.ask(inputs=INPUTS, history=history)
    history.write_text(json.dumps({"inputs": INPUTS}))
    assert adviser.ask(inputs=INPUTS, history=history).probabilities != before.probabilities  # the prompt is the same


def test_a_frozen_backbone_from_a_lisp_model(tiny, betting, tmp_path):
    from safetensors import safe_open

    traces = nl2ca.simulate(betting, tmp_path / "t.parquet", problems=40, runs=100, trials=4).path
    done = nl2ca.distill(traces, tmp_path / "a", preset="frozen", base=tiny, steps=3, test_prompts=10)
    assert (done.recipe.rate, done.recipe.dropout) == (1e-5, 0.5)
    with safe_open(tmp_path / "a" / "adapter_model.safetensors", "pt") as weights:
        assert {name.split(".")[2] for name in list(weights.keys())} == {"lm_head"}
    assert nl2ca.advise(tmp_path / "a", inputs={"odds": 2}).cognitive_probabilities == {"pass": 1, "stake": 0}


def test_damaged_and_newer_advisers(folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "copy")
    (copy / "adapter_model.safetensors").write_bytes(b"half a file")
    with pytest.raises(InputError, match="damaged"):
        nl2ca.Adviser(copy)
    (copy / "adviser.json").write_text('{"format": 3}')
    with pytest.raises(InputError, match="upgrade nl2ca"):
        nl2ca.Adviser(copy)


def test_an_adviser_of_format_1_answers_as_it_did(tiny, tmp_path):
    """The folder and its answers were written by the code of that format, so `tiny` must stay as it is."""
    old = shutil.copytree(Path(__file__).with_name("adviser_1"), tmp_path / "old")
    record = json.loads((old / "adviser.json").read_text(encoding="utf-8"))
    record["recipe"]["base"] = tiny
    (old / "adviser.json").write_text(json.dumps(record), encoding="utf-8")
    adviser, then = nl2ca.Adviser(old), json.loads((old / "answers.json").read_text(encoding="utf-8"))
    assert adviser.ask(inputs=INPUTS).probabilities == pytest.approx(then["direct"], abs=1e-5)
    assert adviser.ask(inputs=INPUTS, history=old / "history.jsonl").probabilities == pytest.approx(
        then["history"], abs=1e-5
    )
    with pytest.raises(InputError, match="give oee1, ct1, oee2, ct2 with --set"):
        adviser.ask("Pre-assembly takes 40 s.")
