"""What the groups of commands share."""

from typing import TYPE_CHECKING, Any

from nl2ca.actr.live.buffers import BufferHandle
from nl2ca.actr.model import Text
from nl2ca.actr.output import printed

if TYPE_CHECKING:
    from nl2ca.actr.live.host import Host


class Word(str):
    """A string from the client, which may be meant as a name, in lower case, or as text, the way it was `written`."""

    __slots__ = ("written",)
    written: str


def text_of(value: Any) -> str:
    if isinstance(value, str):
        return getattr(value, "written", value)
    return value.text if isinstance(value, Text) else printed(value)


class Operations:
    def __init__(self, host: "Host") -> None:
        self.host, self.machine, self.chunks = host, host.machine, host.chunks

    def buffer(self, name: Any) -> BufferHandle:
        if name not in self.host.buffers:
            self.machine.buffer(name := text_of(name).lower())
        return self.host.buffers[name]
