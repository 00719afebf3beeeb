"""Writing an agent as a model file that runs without nl2ca."""

import hashlib
from pathlib import Path
from typing import Literal

from nl2ca.actr.compiler.program import MOST_PRODUCTIONS
from nl2ca.agent.agent import Agent
from nl2ca.agent.store.storage import load_agent
from nl2ca.errors import InputError, suggest
from nl2ca.runtime.production.lowering import lower
from nl2ca.runtime.production.writers import lisp_text, pyactr_text
from nl2ca.support.files import StrPath, read_bytes, write_text

_FORMATS = {"pyactr": (pyactr_text, "#", 50_000), "actr": (lisp_text, ";;", MOST_PRODUCTIONS)}
_SEAL = " nl2ca will not replace this file once it is edited. Checksum: "
_MAX_BYTES = 1_000_000_000


def export(agent: Agent | StrPath, to: Literal["pyactr", "actr"], out: StrPath, *, overwrite: bool = False) -> None:
    """Write the agent as a Python file for pyactr, or as a model for Lisp ACT-R.

    An earlier export is replaced. Any other file, or an export that was edited, is replaced only with `overwrite`.
    """
    if to not in _FORMATS:
        raise InputError("export format", f"there is no {to!r}; {suggest(to, _FORMATS)}")
    if to == "pyactr" and Path(out).name.lower() == "pyactr.py":
        raise InputError(out, "a file of this name would import itself in place of pyactr; choose another name")
    writer, comment, most_productions = _FORMATS[to]
    text = writer(lower(load_agent(agent), most_productions)) + comment + _SEAL
    if not overwrite and Path(out).exists() and not _is_replaceable(read_bytes(out, _MAX_BYTES)):
        cause = "it was changed after its export, or is no export; choose another file, or replace it with --overwrite"
        raise InputError(out, cause)
    write_text(out, f"{text}{_checksum(text.encode())}\n")


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _is_replaceable(content: bytes) -> bool:
    body, seal, checksum = content.replace(b"\r\n", b"\n").rpartition(_SEAL.encode())  # git may change line ends
    return not content or checksum.strip() == _checksum(body + seal).encode()
