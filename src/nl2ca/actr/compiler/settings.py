"""The tables that depend on the parameters."""

import math
from collections.abc import Sequence

import numpy as np

from nl2ca.actr.compiler.program import Program
from nl2ca.actr.compiler.symbols import Symbols, refuse, unknown_buffer
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import Chunk, Production
from nl2ca.actr.parameters import MODULE_BUFFERS, Parameters

MOST_REFERENCES = 10_000_000
_PLAIN = Symbols()
_DURATIONS = ("lf", "imaginal_delay", "declarative_finst_span")


def configured(program: Program, parameters: Parameters) -> dict[str, np.ndarray]:
    """A copy of the program's tables with the parameters applied."""
    tables = {name: table.copy() for name, table in program.tables.items()}
    tables["settings"] = k.table("settings")
    apply_parameters(tables, program, parameters)
    configure_rules(tables["rules"], program.model.productions, parameters)
    tables["first_references"] = _references(tables, program, parameters)
    apply_seed(tables, parameters.seed)
    return tables


def apply_parameters(tables: dict[str, np.ndarray], program: Program, parameters: Parameters) -> None:
    """Those that can change during a run."""
    if parameters.bll is not None and parameters.ol and parameters.bll >= 1:
        refuse(program.model, ":bll must be below 1 unless :ol is nil")
    known = (*program.buffers, *MODULE_BUFFERS)
    for name in (*parameters.do_not_harvest, *parameters.do_not_query, *parameters.ignore_buffers):
        if name not in known:
            refuse(program.model, unknown_buffer(name, known), name)
    _fill_settings(tables["settings"], parameters)
    buffers, others = tables["buffers"], dict(parameters.others)
    spreads = [parameters.ga, parameters.imaginal_activation, parameters.retrieval_activation]
    spreads += [others.get(f"{name}-activation", 0) for name in list(program.buffers)[len(spreads) :]]
    buffers["spread"] = np.array(spreads, "f4")
    buffers["harvested"] = [buffer not in parameters.do_not_harvest for buffer in program.buffers]
    buffers["ignored"] = [buffer in parameters.ignore_buffers for buffer in program.buffers]
    tables["state"]["adjusts"] = bool(len(tables["offsets"]) > 1 or parameters.ppm is not None or parameters.hooks)


def apply_seed(tables: dict[str, np.ndarray], seed: int | tuple[int, int]) -> None:
    tables["state"]["seed"] = np.random.SeedSequence(seed).generate_state(1, k.BITS).view(k.INTEGER)[0]
    if isinstance(seed, tuple):
        start = seed[0] if seed[0] < 2**32 else (seed[0] % 2**32, seed[0] >> 32)
        twister, (rounds, place) = np.random.MT19937(), divmod(seed[1], 624)
        twister.state = np.random.RandomState(start).get_state()  # type: ignore[assignment]
        twister.random_raw(624 * rounds, output=False)
        # NumPy renews all 624 words at once, and the kernel one at each draw.
        tables["twister"] = twister.state["state"]["key"].astype(k.INTEGER)
        twister.random_raw(1)
        tables["twister"][:place], tables["state"]["twister_place"] = twister.state["state"]["key"][:place], place


def _fill_settings(settings: np.ndarray, parameters: Parameters) -> None:
    for name in k.SETTINGS:
        value = getattr(parameters, name)
        settings[name] = (
            math.nan if value is None else k.milliseconds(value) if name in _DURATIONS else np.float32(value)
        )
    if not parameters.esc:
        settings["egs"] = settings["ul"] = 0
    if parameters.randomize_time is True:
        settings["randomize_time"] = 3
    is_exact = parameters.bll is not None and parameters.ol is not True
    settings["exact_references"] = (parameters.ol or k.NEVER) if is_exact else 0


def configure_rules(rules: np.ndarray, productions: Sequence[Production], parameters: Parameters) -> None:
    rules["first_utility"] = np.array([parameters.iu if p.utility is None else p.utility for p in productions], "f4")
    rules["duration"] = [
        k.milliseconds(parameters.dat if p.action_time is None else p.action_time) for p in productions
    ]
    rules["reward"] = [_PLAIN.find(p.reward if parameters.ul else None) for p in productions]
    rules["fixed"] = [p.fixed_utility for p in productions]
    rules["logged"] = True


def _references(tables: dict[str, np.ndarray], program: Program, parameters: Parameters) -> np.ndarray:
    """Each stored chunk's first references, chained from the newest to the oldest."""
    chunks, kept = tables["first_chunks"], int(tables["settings"]["exact_references"])
    rows, memory = tables["first_stored"], program.model.memory
    chunks["references"][rows] = counts = [reference_count(chunk) for chunk in memory]
    if parameters.bll is not None:
        for chunk in memory:
            if chunk.base_level is not None:
                refuse(
                    program.model, f"with :bll on, the chunk {chunk.name} cannot have a fixed base level", chunk.name
                )
    if sum(min(count, kept) for count in counts) > MOST_REFERENCES:
        refuse(program.model, f"the chunks have more than {MOST_REFERENCES:,} references; set :ol to t")
    entries: list[tuple[int, int]] = []
    for row, chunk in zip(rows, memory if kept else (), strict=False):
        newest = -1
        for time in reversed(reference_times(chunk, kept)):
            entries.append((k.milliseconds(time), newest))
            newest = len(entries) - 1
        chunks["newest_reference"][row] = newest
    return np.array(entries, k.TABLES["references"][0])


def reference_count(chunk: Chunk) -> float:
    if chunk.references is not None:
        return chunk.references
    return 1 if chunk.reference_times is None else len(chunk.reference_times)


def reference_times(chunk: Chunk, kept: int) -> Sequence[float]:
    """The times of the chunk's latest `kept` references, newest first."""
    if chunk.reference_times is not None:
        return chunk.reference_times[:kept]
    if chunk.references is None:
        return (0,)
    return tuple(chunk.creation_time * (i + 1) / chunk.references for i in range(round(min(kept, chunk.references))))
