"""A buffer, as a module or a task sees it."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import Value

if TYPE_CHECKING:
    from nl2ca.actr.live.host import Host

Cells = Iterable[tuple[int, float]]  # columns and their values, as the kernel holds them
_ROW, _STATUS, _COPIED_FROM, _LAST_ROW = (
    k.field_place("buffers", name) for name in ("row", "status", "copied_from", "last_row")
)
_ERROR = k.ERROR


class BufferHandle:
    """Changes take effect at once, and are not traced. A waiting model notices them after the next event."""

    def __init__(self, host: "Host", name: str) -> None:
        self.name, self.number, self._host, self._machine = name, host.machine.buffer(name), host, host.machine
        self._fields: Any = host.machine["buffers"][self.number : self.number + 1].view(k.INTEGER).data

    @property
    def row(self) -> int:
        """Of its chunk, or 0."""
        return self._fields[_ROW]

    @property
    def last_row(self) -> int:
        return self._fields[_LAST_ROW]

    @property
    def copied_from(self) -> int:
        return self._fields[_COPIED_FROM]

    @property
    def status(self) -> int:
        return self._fields[_STATUS]

    @property
    def is_stuffed(self) -> bool:
        return self._fields[_STATUS] & (k.FULL | k.REQUESTED) == k.FULL

    def set_busy(self, is_busy: bool) -> None:
        self._fields[_STATUS] = self._fields[_STATUS] | k.BUSY if is_busy else self._fields[_STATUS] & ~k.BUSY

    def set_error(self, is_error: bool) -> None:
        if is_error or self._fields[_STATUS] & _ERROR:
            self._fields[_STATUS] = self._fields[_STATUS] & ~_ERROR | _ERROR * is_error

    def fail(self, requested: bool = True) -> None:
        """Set the module's error, and the buffer's failure if it holds no chunk."""
        status = self._fields[_STATUS] | k.ERROR
        self._fields[_STATUS] = (
            status if status & k.FULL else status & ~k.REQUESTED | k.FAILURE | k.REQUESTED * requested
        )

    def read(self) -> dict[str, Value] | None:
        return self._machine.slots(self.row) if self.row else None

    def code(self, slot: str) -> float:
        return self._machine.cells[self._fields[_ROW] * self._machine.width + self._machine.columns[slot]]

    def put(self, slots: Mapping[str, Value], requested: bool = True) -> None:
        """A new chunk. The old one goes to memory."""
        self.put_cells(self._host.chunks.cells_of(slots), requested)

    def put_cells(self, cells: Cells, requested: bool, source: float = k.NIL, serial: int = -1) -> None:
        """A copy of the chunk `source` with these cells. If that is a module's stem, `serial` completes the name."""
        self._host.command(k.PUT, self.number, requested, serial, source)
        target = self._machine.cells[self._fields[_ROW] * self._machine.width :]
        for column, code in cells:
            target[column] = code

    def put_copy(self, chunk: str, requested: bool = True) -> None:
        self.put_cells((), requested, k.symbol(self._host.chunks.row(chunk)))

    def modify(self, slots: Mapping[str, Value]) -> None:
        if self.row:
            self._host.chunks.write(self.row, slots)
            self._fields[_COPIED_FROM] = k.NO_CHUNK
        else:
            self._host.warn("procedural", f"The {self.name} buffer has no chunk to modify")

    def clear(self) -> None:
        """The chunk goes to memory."""
        self._host.command(k.TAKE, self.number)

    def erase(self) -> None:
        """The chunk is lost."""
        self._host.command(k.DROP, self.number)

    def free_after(self, delay: int) -> None:
        """End the module's busy state then, with no call of Python."""
        self._host.schedule_in_kernel(k.FREE | self.number << k.BUFFER_SHIFT, delay, 0)

    def cancel_freeing(self) -> None:
        self._host.command(k.CANCEL, -1, k.FREE | self.number << k.BUFFER_SHIFT)

    def unstuff_after(self, delay: int) -> None:
        """Erase the present chunk then, unless it has been changed."""
        self._host.schedule_in_kernel(k.UNSTUFF | k.GUARDED | self.number << k.BUFFER_SHIFT, delay, 0)
