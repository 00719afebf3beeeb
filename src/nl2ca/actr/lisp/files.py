"""Finds the files that a model or an experiment names."""

import os
from pathlib import Path
from typing import Any

from nl2ca.actr.model import Text
from nl2ca.errors import InputError

HOME = "ACT-R:"
_PATH_MAKERS = ("merge-pathnames", "translate-logical-pathname", "pathname", "namestring", "truename")


def model_path(written: str | os.PathLike[str]) -> Path:
    """A path such as `ACT-R:models;task.lisp` is under the folder in ACTR_HOME."""
    if not str(written).upper().startswith(HOME):
        return Path(written)
    if not (home := os.environ.get("ACTR_HOME")):
        raise InputError(written, f"set the environment variable ACTR_HOME to the folder that {HOME} stands for")
    return Path(home, *_parts(str(written)))


def included_file(item: Any, loader: Path) -> Path | None:
    """What the argument of `load` names. A path that held on its author's machine is tried beside the loading file."""
    while isinstance(item, list) and len(item) > 1 and item[0] in _PATH_MAKERS:
        item = item[1]
    if not isinstance(item, Text) or not (parts := _parts(item.text)):
        return None
    is_logical = item.text.upper().startswith(HOME)
    places = [model_path(item.text)] if is_logical and os.environ.get("ACTR_HOME") else []
    places += [loader.parent / item.text, *(loader.parent.joinpath(*parts[start:]) for start in range(len(parts)))]
    names = (path if path.suffix else path.with_name(f"{path.name}.lisp") for path in places if path.name)
    return next((path for path in names if os.path.isfile(path)), None)  # noqa: PTH113  # which takes any name


def _parts(written: str) -> list[str]:
    path = written[len(HOME) :] if written.upper().startswith(HOME) else written
    return [part for part in path.replace(";", "/").replace("\\", "/").split("/") if part]
