"""The standard modules, and which of them a model needs."""

from collections.abc import Iterable, Sequence
from typing import Any

from nl2ca.actr.model import BufferStatement, Model
from nl2ca.actr.modules.audio import Audio
from nl2ca.actr.modules.blending import Blending
from nl2ca.actr.modules.imaginal_action import ImaginalAction
from nl2ca.actr.modules.motor.module import Motor
from nl2ca.actr.modules.protocol import Module
from nl2ca.actr.modules.speech import Speech
from nl2ca.actr.modules.temporal import Temporal
from nl2ca.actr.modules.vision.module import Vision
from nl2ca.actr.parameters import BUFFERS, MODULE_BUFFERS
from nl2ca.errors import InputError

STANDARD_MODULES: tuple[type[Module], ...] = (Vision, Motor, Audio, Speech, Temporal, ImaginalAction, Blending)
_TYPES = {kind.name for module in STANDARD_MODULES for kind in module.chunk_types}


def modules_for(model: Model, added: Sequence[type[Module]]) -> tuple[type[Module], ...]:
    """The standard modules come together, since they use each other. A model that needs none stays in the kernel.

    An added module takes the place of a standard one of the same name.
    """
    for name in (buffer.name for module in added for buffer in module.buffers if buffer.name in BUFFERS):
        raise InputError(f"buffer {name}", "it belongs to the compiled core, which no module can replace")
    statements = [s for p in model.productions for s in (*p.when, *p.then) if isinstance(s, BufferStatement)]
    buffers = {*model.buffers, *(statement.buffer for statement in statements)}
    types = {item.isa for items in (statements, model.memory, model.chunks) for item in items}
    types = types.union(*(kind.include for kind in model.chunk_types)) - {kind.name for kind in model.chunk_types}
    is_needed = added or model.setup or types & _TYPES or not buffers.isdisjoint(MODULE_BUFFERS)
    return tuple({module.name: module for module in (*STANDARD_MODULES, *added)}.values()) if is_needed else ()


def parameters_of(modules: Iterable[type[Module]]) -> dict[str, Any]:
    """The parameters that modules add, with their defaults."""
    spreads = {f"{buffer.name}-activation": 0 for module in modules for buffer in module.buffers}
    return spreads | {name: default for module in modules for name, default in module.parameters.items()}
