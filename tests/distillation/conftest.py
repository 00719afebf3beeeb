"""Small traces, and a tiny language model with random weights."""

import re
from string import ascii_uppercase, digits, punctuation

import pytest

import nl2ca
from nl2ca import Agent, Rule, Source
from nl2ca.agent.propositions import parse_proposition
from nl2ca.domain import parse_domain

DOMAIN = parse_domain("""
name: garden
variables:
  soil: {means: moisture of the soil, unit: "%", words: {dry: "< 30"}}
  rain: {means: rain is forecast, values: [true, false]}
  wind: {means: wind speed}
decisions:
  hose: {water: water the bed, wait: wait}
  gate: {open: open it, shut: shut it}
""")

BETTING = """
(define-model betting
(sgp :esc t :ul t :egs 0.5)
(chunk-type bet step odds gain)
(define-chunks pick settle (start isa bet step pick odds 5))
(goal-focus start)
(p pass =goal> step pick ==> =goal> step settle gain 0)
(p stake =goal> step pick odds =o > odds 4 ==> !bind! =g (- =o 4) =goal> step settle gain =g)
(p collect =goal> step settle gain =g ==> !eval! (trigger-reward =g) =goal> step pick)
(spp stake :u 3))
"""


@pytest.fixture(scope="session")
def gardener():
    def rule(when, action, utility, **more):
        conditions = tuple(parse_proposition(condition, DOMAIN) for condition in when)
        return Rule(when=conditions, action=parse_proposition(action, DOMAIN), utility=utility, **more)

    rules = (
        rule(["soil == dry"], "hose == water", -1),
        rule(["rain == false"], "hose == water", 5, sources=(Source(file="talk.txt", text="No rain, so I water."),)),
        rule(["rain == true"], "hose == water", 1, forbids=True),
        rule([], "hose == wait", 0, origin="fallback"),
    )
    return Agent(domain=DOMAIN, rules=rules)


@pytest.fixture(scope="session")
def betting(tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "betting.lisp"
    path.write_text(BETTING)
    return path


@pytest.fixture(scope="session")
def vsm_traces(tmp_path_factory):
    return nl2ca.simulate("vsm", tmp_path_factory.mktemp("traces"), problems=200, runs=300, trials=8).path


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """It also serves as the sentence encoder."""
    pytest.importorskip("peft", reason="needs the extra `train`")
    import tokenizers
    import transformers

    folder = tmp_path_factory.mktemp("tiny")
    named = "novice intermediate expert next after answer true false no not without rain soil moisture left right"
    named += " one two three four five six seven the of is we have with in forecast people minutes hours target"
    traced = "PROCEDURAL PRODUCTION FIRED SELECTED BUFFER CHUNK CLEAR MOD REWARD GOAL IMAGINAL PICK NOVICE EXPERT"
    words = ["<unk>", *digits, *punctuation, *ascii_uppercase, *re.findall(r"\w+", f"{named} {traced}")]
    core = tokenizers.Tokenizer(tokenizers.models.WordLevel({word: i for i, word in enumerate(words)}, "<unk>"))
    splits = tokenizers.pre_tokenizers
    core.pre_tokenizer = splits.Sequence([splits.BertPreTokenizer(), splits.Digits(individual_digits=True)])
    transformers.PreTrainedTokenizerFast(tokenizer_object=core, unk_token="<unk>").save_pretrained(folder)
    transformers.set_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = transformers.LlamaConfig(vocab_size=len(words), initializer_range=0.2, **sizes)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    return str(folder)
