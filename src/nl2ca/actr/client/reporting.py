"""Output, and comparing results with data."""

from typing import Any

import numpy as np

from nl2ca.actr.client.loaded import connection


def act_r_output(output: Any) -> None:
    connection.write(str(output))


command_output = act_r_output


def model_output(output_string: str) -> None:
    connection.host.emit("procedural", "output", str(output_string))


def print_warning(warning: Any) -> None:
    connection.warn(str(warning))


def _show(**state: bool) -> None:
    vars(connection).update(state)
    connection.follow_output()


def hide_output() -> None:
    _show(is_shown=False)


def unhide_output() -> None:
    _show(is_shown=True)


def stop_output() -> None:
    _show(is_echoed=False)


def resume_output() -> None:
    _show(is_echoed=True)


def record_history(*streams: Any) -> None:
    """Many experiments ask for a history that only the Environment would show, so this is no error."""
    connection.warn("Histories are not recorded; a hook or a monitor can collect what they would hold")


stop_recording_history = record_history


def _flat(values: Any) -> list[float]:
    return [number for value in values for number in (_flat(value) if np.iterable(value) else [value])]


def _compared(label: str, measure: Any, results: Any, data: Any, output: Any) -> float | None:
    ours, theirs = np.array(_flat(results), float), np.array(_flat(data), float)
    if len(ours) != len(theirs) or not len(ours):
        connection.warn(f"The results and the data must have the same length, not {len(ours)} and {len(theirs)}")
        return None
    value = float(measure(ours, theirs))
    if output:
        connection.write(f"{label}: {value:6.3f}")
    return value


def correlation(results: Any, data: Any, output: Any = True) -> float | None:
    return _compared(
        "CORRELATION", lambda a, b: np.corrcoef(a, b)[0, 1] if a.std() and b.std() else 0, results, data, output
    )


def mean_deviation(results: Any, data: Any, output: Any = True) -> float | None:
    return _compared("MEAN DEVIATION", lambda a, b: np.sqrt(np.mean((a - b) ** 2)), results, data, output)
