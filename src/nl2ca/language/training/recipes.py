"""What each adapter of the embedded model learns from, and for how long."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar

from nl2ca.language.embedded.encoder import locate
from nl2ca.language.embedded.notation import TAGS, Span
from nl2ca.language.embedded.quantization import load_adapter, save_adapter
from nl2ca.language.extraction.options import OUTPUTS
from nl2ca.language.training import specifications
from nl2ca.language.training.augment import varied
from nl2ca.language.training.corpus import Labelled
from nl2ca.language.training.grounding import start_from_entailment, teach_grounding, teach_mistakes
from nl2ca.language.training.model.loop import Learner
from nl2ca.language.training.reading import Example, polish_decoder, teach_reading
from nl2ca.language.translation.naming import proposition_name
from nl2ca.support.files import StrPath

T = TypeVar("T")


def train_statements(statements: Sequence[Labelled], out: Path, seed: int) -> None:
    random = Random(seed)
    first, second = (_statement_examples(statements, 2, random) for _ in range(2))
    _train_reader(first, second, out / "statements.npz", seed)


def train_specifications(
    folder: Path, given: Sequence[Sequence[specifications.Specification]], out: Path, seed: int
) -> None:
    grammar = specifications.read_grammar(folder)
    first, second = (_specification_examples(grammar, 28_000, given, 1_500, 2 * seed + i) for i in range(2))
    _train_reader(first, second, out / "specifications.npz", seed)


def revise_statements(new: Sequence[Labelled], old: Sequence[Labelled], out: Path, seed: int) -> None:
    random = Random(seed)
    examples = [*_statement_examples(new, 2, random), *_statement_examples(some(old, 5_000, random), 1, random)]
    _revise_reader(examples, out / "statements.npz", seed)


def revise_specifications(
    new: Path, old: Path, given: Sequence[Sequence[specifications.Specification]], out: Path, seed: int
) -> None:
    grammar = specifications.read_grammar(old)
    examples = [
        *_specification_examples(specifications.read_grammar(new, grammar), 12_000, [], 0, seed),
        *_specification_examples(grammar, 7_000, given, 3_500, seed + 2),
    ]
    _revise_reader(examples, out / "specifications.npz", seed)


def teach_steps(
    revision: Path, old: Path, given: Sequence[Sequence[specifications.Specification]], out: Path, seed: int
) -> None:
    """Counting steps, precedence and lists, among some of all that came before."""
    grammar = specifications.read_grammar(old)
    examples = [
        *_specification_examples(specifications.read_grammar(revision / "steps", grammar), 3_200, [], 0, seed),
        *_specification_examples(specifications.read_grammar(revision, grammar), 900, [], 0, seed + 3),
        *_specification_examples(grammar, 700, given, 250, seed + 4),
    ]
    path = out / "specifications.npz"
    learner = Learner(own_base(out), TAGS, True, path, seed)
    learner.freeze(6)
    teach_reading(learner, examples, 5e-4, out / "checkpoints/specifications-steps.pt", seed)
    save_between(learner, path, 2 / 3)


def _revise_reader(examples: Iterable[Example], path: Path, seed: int) -> None:
    learner = Learner(own_base(path.parent), TAGS, True, path, seed)
    teach_reading(learner, examples, 5e-4, path.parent / f"checkpoints/{path.stem}-revision.pt", seed)
    save_between(learner, path)


def some(rows: Sequence[T], most: int, random: Random) -> list[T]:
    return random.sample(rows, min(len(rows), most))


def adapt_to(statements: Sequence[Labelled], out: Path, model: StrPath | None, seed: int) -> None:
    """A few gentle passes from the trained weights, so that what they know is kept."""
    base, passes = Path(model) if model else None, max(3, min(12, 200 // len(statements)))
    reader = Learner(base, TAGS, True, locate("statements.npz", model), seed)
    teach_reading(
        reader, _statement_examples(statements, passes, Random(seed)), 2e-4, out / "checkpoints/statements.pt", seed
    )
    grounder = Learner(base, OUTPUTS, False, locate("grounding.npz", model), seed)
    teach_grounding(grounder, statements, passes, 2e-4, out / "checkpoints/grounding.pt", seed)
    reader.save(out / "statements.npz")
    grounder.save(out / "grounding.npz")


def _train_reader(first: Iterable[Example], second: Iterable[Example], path: Path, seed: int) -> None:
    learner, checkpoints = Learner(own_base(path.parent), TAGS, True, None, seed), path.parent / "checkpoints"
    teach_reading(learner, first, 1e-3, checkpoints / f"{path.stem}.pt", seed)
    polish_decoder(learner, second, 4, checkpoints / f"{path.stem}-decoder.pt", seed)
    learner.save(path)


def train_grounding(rounds: Sequence[Sequence[Labelled]], out: Path, seed: int) -> None:
    """A later round of text was written for the errors of the earlier ones. It is learned twice, among them."""
    so_far: list[Labelled] = []
    for number, statements in enumerate(rounds):
        learner = Learner(own_base(out), OUTPUTS, False, out / "grounding.npz" if number else None, seed + number)
        if not number:
            start_from_entailment(learner)
        so_far += statements
        text = [*so_far, *statements] if number else so_far
        teach_grounding(learner, text, 1, 6e-4, out / f"checkpoints/grounding-{number + 1}.pt", seed + number)
        if number:
            save_between(learner, out / "grounding.npz")
        else:
            learner.save(out / "grounding.npz")


def revise_grounding(new: Sequence[Labelled], old: Sequence[Labelled], out: Path, seed: int) -> None:
    learner = Learner(own_base(out), OUTPUTS, False, out / "grounding.npz", seed)
    teach_mistakes(learner, new, some(old, 1_200, Random(seed)), 6e-4, out / "checkpoints/grounding-revision.pt", seed)
    save_between(learner, out / "grounding.npz", 1 / 3)


def teach_fields(new: Sequence[Labelled], old: Sequence[Labelled], out: Path, seed: int) -> None:
    """The words of the fields that most users study."""
    learner = Learner(own_base(out), OUTPUTS, False, out / "grounding.npz", seed)
    text = [*new, *some(old, 500, Random(seed))]
    teach_grounding(learner, text, 1, 3e-4, out / "checkpoints/grounding-fields.pt", seed)
    save_between(learner, out / "grounding.npz")


def save_between(learner: Learner, path: Path, share: float = 1 / 2) -> None:
    """Part of the way from the saved weights to the new ones does better on unseen fields than either."""
    before, after = load_adapter(path), learner.adapter.state_dict()
    save_adapter(path, {name: before[name] + share * (after[name].numpy() - before[name]) for name in before})


def own_base(out: Path) -> Path | None:
    return out if (out / "encoder.onnx").exists() else None


def _statement_examples(statements: Sequence[Labelled], passes: int, random: Random) -> Iterator[Example]:
    for _ in range(passes):
        for found in varied(statements, random):
            yield found.text, found.spans, [str(number + 1) for number in range(len(found.spans))], found.formula


def _specification_examples(
    grammar: specifications.Grammar,
    generated: int,
    given: Sequence[Sequence[specifications.Specification]],
    most_from_a_file: int,
    seed: int,
) -> Iterator[Example]:
    chosen = specifications.generate(grammar, generated, seed)
    for rows in given:
        chosen += some(rows, most_from_a_file, Random(seed))
    for found in chosen:
        names = [proposition_name(found.text[start:end]) for start, end in found.spans]
        yield found.text, [Span(start, end) for start, end in found.spans], names, found.formula
