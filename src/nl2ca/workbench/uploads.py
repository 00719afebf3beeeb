"""Files that are picked in the browser. It gives no paths, so copies are kept in the agent's folder."""

from pathlib import Path, PureWindowsPath

from werkzeug.datastructures import FileStorage

from nl2ca.errors import InputError
from nl2ca.support.files import replacing

INPUTS = "inputs"


def keep_upload(file: FileStorage, folder: Path) -> Path:
    """Under its own name, which may be a participant's id."""
    name = PureWindowsPath(file.filename or "").name  # this class splits at both kinds of slash
    if not name or name.startswith(".") or ":" in name or not name.isprintable():
        raise InputError(repr(file.filename), "this cannot be the name of a file")
    with replacing(folder / name) as scratch:
        file.save(scratch)
    return folder / name
