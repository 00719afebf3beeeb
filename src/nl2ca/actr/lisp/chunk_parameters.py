"""What `sdp` and `set-base-levels` do to a chunk. As in Lisp, that depends on the order and on `:bll` and `:ol`."""

from dataclasses import replace
from typing import Any

from nl2ca.actr.compiler.settings import reference_times
from nl2ca.actr.lisp.statements import fail, list_of
from nl2ca.actr.model import Chunk
from nl2ca.actr.parameters import Parameters, is_number

MOST_REFERENCES = 1_000_000
CHUNK_PARAMETERS = (
    ":base-level", ":creation-time", ":permanent-noise", ":references", ":reference-count", ":reference-list",
)  # fmt: skip


def with_parameter(chunk: Chunk, name: str, value: Any, parameters: Parameters) -> Chunk:
    kept = 0 if parameters.ol is True else parameters.ol or MOST_REFERENCES
    is_list = name == ":reference-list" or (name == ":references" and isinstance(value, list))
    if not all(map(is_number, list_of(value, "a list of times") if is_list else [value])):
        fail(f"{name} of {chunk.name} must be given in numbers", name)
    if name == ":base-level":
        return replace(chunk, base_level=value)
    if name == ":permanent-noise":
        return replace(chunk, permanent_noise=value)
    if name == ":creation-time":  # references that are already set stay where they are
        times = reference_times(chunk, kept) if kept and chunk.references else chunk.reference_times
        return replace(chunk, creation_time=value, reference_times=times)
    if parameters.bll is None:
        fail(f"{name} needs :bll to be set above it", name)
    if (name == ":reference-list" and not kept) or (name == ":reference-count" and not parameters.ol):
        fail(f"Lisp ignores {name} with this value of :ol", name)
    if is_list and not parameters.ol:
        return replace(chunk, references=None, reference_times=value)
    if name == ":reference-list":
        return replace(chunk, references=max(chunk.references or 1, len(value[:kept])), reference_times=value[:kept])
    count = len(value) if is_list else value
    if name == ":reference-count" and kept and len(known := reference_times(chunk, kept)) >= min(count, kept):
        return replace(chunk, references=count, reference_times=known[: int(count)])
    return replace(chunk, references=count, reference_times=None)
