"""What Lisp ACT-R accepts is accepted, with a warning where it warns, and a refusal lists all that is missing."""

import sys
import warnings
from subprocess import run

import pytest

from nl2ca import InputError, Session, model_text, parse_model, read_model, run_model
from nl2ca.actr.model import ModelWarning, Text

START = "(define-model m (chunk-type job step colour)\n(add-dm (g isa job step 1)) (goal-focus g)\n"
STEP = "(p a =goal> step 1 ==> =goal> step 2)"


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        (
            "(p a =goal> step 1 color nil ==> -goal>)",
            "declares the slot 'color', so it is added; did you mean 'colour'",
        ),
        (f"(add-dm (x weight 1)) {STEP}", "declares the slot 'weight'"),
        (f"(p a ==>) {STEP}", "the production a is redefined"),
        (f"{STEP} (spp b :u 1)", "the unknown production 'b' is ignored"),
        (f"(add-dm (g step 5)) {STEP}", "the chunk g is already defined"),
        (f"(add-dm (x isa jb step 1)) {STEP}", "the chunk x is ignored, as it has the unknown chunk type 'jb'"),
        (f"(chunk-type job other) {STEP}", "the chunk type job is already defined"),
        (f'(require-extra "emma") {STEP}', "emma is not supported, and the model does not use it"),
        (f"(sgp :frobnicate t) {STEP}", "the unknown parameter :frobnicate is ignored$"),
        (f"(defun task () `(,@(mapcar #'1+ #(1)) #\\) #+sbcl x) (run 1)) {STEP}", "passed over: defun"),
    ],
)
def test_it_runs_with_a_warning(body, warning):
    with pytest.warns(ModelWarning, match=f"m.lisp, line 3: .*{warning}"):
        model = parse_model(f"{START}{body})", "m.lisp")
    assert run_model(model, 1).firings() == [(50, "a")]


def test_documentation_a_chunk_named_t_constants_and_variables():
    text = """(defparameter *rate* 0.1) (defvar *count* 0)
    (define-model m "About it." (sgp-fct (list :dat (* 2 *rate*))) (chunk-type letter "A letter." name next)
    (add-dm (s "The one before." name "s" next t) (t isa letter name "t")) (goal-focus (next s))
    (p ask =goal> next =n ==> -goal> +retrieval> =n)
    (p go =retrieval> next =n ==> +retrieval> =n !eval! (incf *count*))
    (p end =retrieval> name =x next nil ==> !bind! =y (let ((n *count*)) (format nil "~a~a" =x n)) +goal> name =y))"""
    with warnings.catch_warnings(action="error"):
        model = parse_model(text)
    for each in (model, parse_model(model_text(model))):
        session = Session(each)
        assert session.run(5).firings == [(200, "ask"), (400, "go"), (600, "end")]
        assert session.read("goal") == {"name": Text("t1")}


def test_a_model_in_several_files(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/steps.lisp").write_text(f"\n{STEP}")
    (tmp_path / "m.lisp").write_text(f'{START}(load "/home/someone/model/rules/steps.lisp"))')
    assert run_model(read_model(tmp_path / "m.lisp"), 1).firings() == [(50, "a")]
    for text, cause in (
        ("\n(p a =gaol> ==>)", "line 2 of steps.lisp: unknown buffer"),
        ('(load "../m")', "loads itself"),
    ):
        (tmp_path / "rules/steps.lisp").write_text(text)
        with pytest.raises(InputError, match=cause):
            read_model(tmp_path / "m.lisp")


def test_one_refusal_lists_all_that_is_missing():
    lines = ['(require-extra "emma") (sgp :visual-encoding-factor 0.01)', "(p a =tactile> ==> +visual> cmd clear)"]
    lines += ["(p b =tactile> !eval! (my-test) ==>)", "(sgp :declarative-stuffing t)"]
    with pytest.raises(InputError) as caught:
        parse_model(START + "\n".join(lines) + ")", "m.lisp")
    assert str(caught.value).splitlines() == [
        "m.lisp, line 3: parameter :visual-encoding-factor is not supported; it may belong to the extension emma",
        "  line 3: the extension emma is not supported",
        "  line 4 (and 5): unknown buffer 'tactile'; it needs a module in Python",
        "  line 6: :declarative-stuffing asks for declarative stuffing, which is not supported",
        "  line 5: the function my-test must be supplied in Python",
    ]


def test_lisp_code_is_named_and_never_run_or_written(tmp_path):
    (kept := tmp_path / "kept").touch()
    model = parse_model(f'{START}(sgp :sim-hook near) (p a ==> !eval! (delete-file "{kept.as_posix()}")))')
    names = r".*delete-file \(line 3\), near \(line 3\)"
    with pytest.warns(ModelWarning, match=names), pytest.raises(InputError, match=f"these functions in Python{names}"):
        run_model(model, 1)
    assert kept.exists() and "(delete-file" not in model_text(model)


def test_a_model_runs_until_it_needs_a_missing_function():
    model = parse_model(f"{START}{STEP} (p never =goal> step 99 ==> !eval! (score)))")
    with pytest.warns(ModelWarning, match=r"stops if it calls score \(line 3\)"):
        assert run_model(model, 1).firings() == [(50, "a")]


def test_backquotes_lists_and_branches_on_constants():
    text = """(defvar *fast* t) (defvar *seen* '(a)) (define-model m (chunk-type job step) (goal-focus (step 1))
    (if *fast* (sgp :dat 0.01) (sgp :dat 1)) (unless *fast* (sgp :dat 2))
    (p a =goal> step 1 ==> !eval! (push-last 'b *seen*) !eval! (mod-buffer-chunk 'goal `(step ,(second *seen*)))))"""
    for model in (parse_model(text), parse_model(model_text(parse_model(text)))):
        session = Session(model)
        assert session.run(1).firings == [(10, "a")] and session.read("goal") == {"step": "b"}


def test_what_lisp_needs_is_written():
    text = model_text(parse_model(f"{START}(p a ==> +blending> step 1 !eval! (sgp :lf 2)))"))
    assert '(require-extra "blending")' in text and "!eval! (sgp :lf 2)" in text


def test_subsymbolic_parameters_without_esc_get_a_warning(tmp_path):
    (tmp_path / "m.lisp").write_text(f"{START}(sgp :egs 1 :ul t) {STEP})")
    done = run(
        [sys.executable, "-m", "nl2ca", "run", "m.lisp", "--counts"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "Warning: m.lisp: :egs, :ul can have no effect unless :esc is t\n")
