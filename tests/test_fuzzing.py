"""Whatever the parsers are given, they give a result or an InputError."""

from contextlib import suppress
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import nl2ca
from nl2ca import Domain, InputError
from nl2ca.domain import parse_domain
from nl2ca.support.documents import validate

MODELS = [path.read_text() for path in sorted(Path(__file__).parent.glob("actr/oracle/*.lisp"))]
DOMAIN = (Path(nl2ca.__file__).parent / "example/domain.yaml").read_text()
ODD = ["1e999", "-0", "9" * 70, "1/0", "٣", "²", "İ", "\0", "\ud800", "\n", "\\", '"', "'", "`", "|", "#", ""]


def soup(words):
    """Mostly a language's own tokens, since random characters seldom get past the first one."""
    return st.lists(st.sampled_from(words.split() + ODD) | st.text(max_size=2), max_size=14).map(" ".join)


@st.composite
def damaged(draw, texts, words):
    pieces = draw(st.sampled_from(texts)).replace("(", " ( ").replace(")", " ) ").split(" ")
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(pieces) - 1))
        pieces[at : at + draw(st.integers(0, 2))] = [draw(st.sampled_from(words.split() + ODD + pieces))]
    return " ".join(pieces)


def nested(leaves, forms):
    def grow(inner):
        return st.builds(str.format, st.sampled_from(forms), inner, inner, inner)

    return st.recursive(st.sampled_from(leaves.split() + ODD[:5]), grow, max_leaves=8)


LTL = nested('a b GF1 true false "x<1"', ["G {}", "!{}", "X({})", "({} U {})", "{} M {}", "{} & {}", "{} <-> {}"])
ARITHMETIC = nested(
    "x w w[-1] x[+2] x[-1..0] `x` true 'on' 0 2.5 d otherwise",
    ["{} / {}", "{} ^ {}", "-{}", "not {}", "({} == {})", "{} and {}", "log({})", "mean({}, {})", "if({}, {}, {})"],
)
LISP_WORDS = (
    "( ) () (()) nil t isa ==> =goal> +retrieval> ?retrieval> !bind! !eval! !output! - < =x :u :bll :ol :seed -1 "
    ":references :sjis :reference-count :creation-time sdp spp sgp p add-dm goal-focus mod-focus cond quote #| #+nl2ca"
)


@settings(max_examples=200)
@given(LTL | soup("G F X U W R M ! & | && -> <-> ( ) a true"))
def test_ltl(text):
    with suppress(InputError):
        formula = nl2ca.parse_ltl(text)
        assert nl2ca.parse_ltl(str(formula)) == formula and nl2ca.to_english(formula)
        nl2ca.satisfiable(formula, 2000)


@pytest.mark.filterwarnings("ignore::nl2ca.actr.model.ModelWarning")
@settings(max_examples=300)
@given(damaged(MODELS, LISP_WORDS) | soup(LISP_WORDS).map("(define-model m (add-dm (a)) ({}))".format))
def test_lisp(text):
    with suppress(InputError):
        written = nl2ca.model_text(nl2ca.parse_model(text))
        assert written.count("(define-model") >= 1


@settings(max_examples=200)
@given(ARITHMETIC | soup("x [ ] ( ) , .. -1 + * ** == and not min if 'on'"), st.sampled_from([None, [True, False]]))
def test_arithmetic(text, values):
    derived = {"means": "y", "formula": text} | ({"values": values} if values else {})
    variables = {"x": {"means": "x"}, "w": {"means": "w", "values": ["on", "off"]}, "y": derived}
    table = pd.DataFrame({"x": [0, -1, None, 1e300], "w": ["on", None, "off", "on"], "d": "go"})
    with suppress(InputError):
        domain = validate(Domain, {"name": "n", "variables": variables, "decisions": {"d": {"go": "go"}}}, "domain")
        assert len(nl2ca.read_behavior(table, domain).variables["y"]) == len(table)


@given(damaged([DOMAIN], "&a *a <<: ? - [ ] { } !!set !!binary !!int !!pairs !x ~ 2024-13-45 .nan --- %YAML"))
@example("a: !!bool x")
@example("%YAML 1.3\n---\na: 1")
@example('a: "\\UFFFFFFFF"')
def test_yaml(text):
    with suppress(InputError):
        domain = parse_domain(text)
        assert parse_domain(domain.to_yaml()) == domain


@settings(max_examples=200)
@given(soup("Q: A: Anna: <v Anna> [00:01] 0:01 --> WEBVTT - 1. # | If I stop. ? &amp; ** --- <!-- \t : \r \x1b[0m"))
def test_transcripts(text):
    transcript = nl2ca.parse_transcript(text, interviewers=["none"])
    assert len(transcript.spoken) == len(text)
    assert all(transcript.spoken[sentence.start : sentence.end].strip() for sentence in transcript.sentences)
