"""The experiment for naming.lisp: a word appears, and the participant presses y if it names an animal, or else n."""

from collections.abc import Iterator
from pathlib import Path

from nl2ca.actr import client as actr

WORDS = ["dog", "cup", "newt", "awl"]
presses = []

actr.load_act_r_model(Path(__file__).with_suffix(".lisp"))
actr.add_command("note-key", lambda model, key: presses.append((key, actr.mp_time())))
actr.monitor_command("output-key", "note-key")


def trial(word: str) -> str | None:
    """Show the word, and give the key that is pressed."""
    window = actr.open_exp_window("naming", visible=False)
    actr.install_device(window)
    actr.add_text_to_exp_window(window, word, x=120, y=140)
    presses.clear()
    actr.run(10)
    actr.clear_exp_window(window)
    actr.run(10)  # with no blank between them, the same word twice would not catch the model's eye again
    return presses[0][0] if presses else None


def participant() -> Iterator[dict]:
    actr.reset()
    for word in actr.permute_list(WORDS * 5):
        start, key = actr.mp_time(), trial(word)
        yield {"word": word, "choice": key, "rt": presses[0][1] - start if key else None}
