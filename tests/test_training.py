from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import nl2ca
from nl2ca import InputError
from nl2ca.language.embedded import notation
from nl2ca.language.embedded.encoder import SHIPPED, Encoder
from nl2ca.language.embedded.quantization import pack_4bit, unpack_4bit
from nl2ca.language.embedded.vocabulary import Vocabulary
from nl2ca.language.training.augment import varied
from nl2ca.language.training.corpus import read_corpus
from nl2ca.language.training.reviewed import label_reviewed

CORPUS = Path(__file__).parent.parent / "corpus"
DOMAIN = """\
name: shed
variables:
  flag: {means: the flag, values: [red, blue]}
decisions:
  lever: {up: push the lever up, down: pull the lever down}
"""
JARGON = """\
statements: |
  plain :: If [the flag is red](flag=red) I [do a wombat](lever=down). :: 1 -> 2
  plain :: I [do a wombat](lever=down) when [the flag is blue](flag=blue). :: 2 -> 1
  plain :: With [a red flag](flag=red) I never [do a wombat](lever=down). :: 1 -> !2
"""


@pytest.fixture(scope="module")
def statements():
    return read_corpus(CORPUS / "validation")


def test_no_held_out_domain_is_trained_on(statements):
    files = [path for folder in ("train", "revision") for path in (CORPUS / folder).rglob("*.yaml")]
    trained = "".join(path.read_text(encoding="utf-8") for path in files)
    for statement in statements + read_corpus(CORPUS / "test"):
        assert f"name: {statement.domain.name}\n" not in trained


def test_spans_and_formulas_survive_the_models_notation(statements):
    vocabulary = Vocabulary(SHIPPED)
    for statement in varied(statements, Random(0)):
        tokens, names = notation.tokenize(statement.text, vocabulary), [str(i + 1) for i in range(len(statement.spans))]
        spans = notation.from_tags(tokens, notation.to_tags(tokens, statement.spans).tolist())
        assert [span.role for span in spans] == [span.role for span in statement.spans]
        assert all(
            abs(a.start - b.start) + abs(a.end - b.end) <= 1 for a, b in zip(spans, statement.spans, strict=True)
        )
        if statement.formula:
            symbols = notation.to_symbols(statement.formula, names)
            assert nl2ca.equivalent(notation.from_symbols(iter(symbols), names), statement.formula)


@given(st.integers(0, 100), st.floats(0.01, 10))
def test_four_bits_keep_most_of_a_matrix(seed, scale):
    matrix = np.random.default_rng(seed).normal(0, scale, (4, 128)).astype(np.float32)
    assert np.linalg.norm(unpack_4bit(*pack_4bit(matrix)) - matrix) < 0.12 * np.linalg.norm(matrix)


def test_a_mistake_in_labelled_text_is_named(tmp_path):
    (tmp_path / "mine.yaml").write_text(DOMAIN + JARGON.replace("flag=blue", "flag=bleu"))
    with pytest.raises(InputError, match=r"mine\.yaml, statement .*did you mean 'blue'"):
        nl2ca.adapt([tmp_path / "mine.yaml"], tmp_path / "weights")


def test_a_correction_in_review_becomes_training_text(tmp_path):
    (tmp_path / "domain.yaml").write_text(DOMAIN)
    (tmp_path / "talk.txt").write_text("If the flag is red I do a wombat.")
    nl2ca.build([tmp_path / "talk.txt"], tmp_path / "domain.yaml", out=tmp_path / "agent")
    (tmp_path / "agent/review.yaml").write_text(
        "statements:\n- text: If the flag is red I do a wombat.\n  verdict: correct\n"
        "  rules: [if flag == red then lever == down]"
    )
    (labelled,), left_out = label_reviewed(nl2ca.load_agent(tmp_path / "agent"), None)
    assert ([str(meaning) for meaning in labelled.meanings], left_out) == (["flag == red", "lever == down"], [])
    assert labelled.formula == nl2ca.parse_ltl("G(1 -> 2)")


def test_pytorch_and_onnxruntime_compute_the_same():
    pytest.importorskip("torch")
    from nl2ca.language.training.model.loop import Learner, mixed_precision

    encoder, learner = Encoder("grounding"), Learner(None, 2, False, SHIPPED / "grounding.npz", seed=0)
    rows = [
        encoder.vocabulary.pair(text, "it is raining") for text in ("it's pouring", "there is not a cloud to be seen")
    ]
    with mixed_precision():
        wanted = {i: summary.detach().float().numpy() for i, _, summary in learner.encode(rows)}
    for i, _, summary in encoder.run(rows):
        assert encoder.head(summary) == pytest.approx(encoder.head(wanted[i]), abs=0.75)


def test_adapting_teaches_jargon_and_keeps_the_rest(tmp_path):
    pytest.importorskip("torch")
    (tmp_path / "domain.yaml").write_text(DOMAIN)
    (tmp_path / "mine.yaml").write_text(DOMAIN + JARGON)

    def rules(text, model=None):
        return [str(rule) for rule in nl2ca.extract(text, tmp_path / "domain.yaml", model=model).rules]

    assert rules("Whenever the flag turns blue, I do a wombat.") == []
    nl2ca.adapt([tmp_path / "mine.yaml"], tmp_path / "weights")
    assert rules("Whenever the flag turns blue, I do a wombat.", tmp_path / "weights") == [
        "if flag == blue then lever == down"
    ]
    assert rules("If the flag is red I push the lever up.", tmp_path / "weights") == ["if flag == red then lever == up"]


def test_training_goes_on_to_the_revision(tmp_path):
    pytest.importorskip("torch")
    phrases = "phrases: |\n  lever=up :: do a kookaburra | raise it\n  ?action :: make tea\n"
    for folder, text in {"train": JARGON, "revision": phrases}.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "mine.yaml").write_text(DOMAIN + text)
    assert [(each.text, str(each.meanings[0])) for each in read_corpus(tmp_path / "revision")] == [
        ("I do a kookaburra", "lever == up"),
        ("I raise it", "lever == up"),
        ("I make tea", "None"),
    ]
    nl2ca.train(tmp_path, tmp_path / "weights", tasks=["grounding"])
    assert (tmp_path / "weights/checkpoints/grounding-revision.pt").exists()
    first = (tmp_path / "weights/grounding.npz").read_bytes()
    nl2ca.train(tmp_path, tmp_path / "weights", tasks=["grounding"])  # it resumes, and must not average twice
    assert (tmp_path / "weights/grounding.npz").read_bytes() == first
