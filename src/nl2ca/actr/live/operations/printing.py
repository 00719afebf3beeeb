"""Commands that show a running model's state."""

from typing import Any

from nl2ca.actr.compiler.index import QUERIES
from nl2ca.actr.lisp.statements import read_buffer_statement, value_of
from nl2ca.actr.lisp.writer import production_text
from nl2ca.actr.live.operations.base import Operations, text_of
from nl2ca.actr.model import Request, Text, Value
from nl2ca.actr.modules.vision.features import PLACE, Search
from nl2ca.actr.output import formatted, printed


class PrintingOperations(Operations):
    def _chunk(self, row: int) -> Value:
        name, slots = self.chunks.name(row), self.machine.slots(row)
        self.host.write("\n".join([printed(name), *(f"   {s.upper()}  {printed(v)}" for s, v in slots.items()), ""]))
        return name

    def pprint_chunks(self, *names: str) -> list[Value]:
        return [self._chunk(self.chunks.row(name)) for name in names]

    def dm(self, *names: str) -> list[Value]:
        return self.pprint_chunks(*names) if names else [self._chunk(row) for row in reversed(self.chunks.stored())]

    def _tests(self, items: Any) -> list[Any]:
        tests = read_buffer_statement(Request, "retrieval", list(items)).tests
        return [(slot, operator, self.machine.encode(value, slot)) for slot, operator, value in tests if slot[0] != ":"]

    def sdm(self, *items: Any) -> list[Value]:
        tests = self._tests(items)
        found = [
            _Stored(row, {slot: self.chunks.code(row, slot) for slot, _, _ in tests}) for row in self.chunks.stored()
        ]
        return [self._chunk(chunk.row) for chunk in Search(self.host, tests).among(found[::-1])]

    def simulate_retrieval_request(self, *items: Any) -> list[Value]:
        found = sorted(self.chunks.activations(self._tests(items)), key=lambda pair: -pair[1])
        for row, activation in found:
            self.host.write(f"Chunk {printed(self.chunks.name(row))} has an activation of {activation:.6g}")
        return [self.chunks.name(row) for row, _ in found]

    def print_dm_finsts(self) -> list[Value]:
        rows = self.machine["finsts"][: self.machine.state["finst_count"]].tolist()
        oldest = self.host.now - 1000 * self.host.parameters.declarative_finst_span
        times = {
            self.chunks.name(row): time
            for row in rows[::-1]
            if (time := self.machine["chunks"][row]["retrieved"]) >= oldest
        }
        self.host.write(
            "\n".join(["Chunk name    Time Stamp", *(f"{printed(n):14}{t / 1000:.3f}" for n, t in times.items())])
        )
        return list(times)

    def buffer_chunk(self, *buffers: str) -> list[Value]:
        names = []
        for buffer in map(self.buffer, buffers or self.host.buffers):
            names.append(self.chunks.name(buffer.row))
            self.host.write(f"{buffer.name.upper()}: {printed(names[-1])}")
            if buffer.row and buffers:
                self._chunk(buffer.row)
        return names

    def buffer_status(self, *buffers: str) -> list[str]:
        for buffer in map(self.buffer, buffers or self.host.buffers):
            answers = (
                (f"{name} {value}", bool(holds[buffer.status]))
                for name in QUERIES
                for value, holds in QUERIES[name].items()
            )
            self.host.write(
                "\n".join([f"{buffer.name.upper()}:", *(f"  {query:22}: {printed(a)}" for query, a in answers)])
            )
        return list(buffers or self.host.buffers)

    def pp(self, *names: str) -> list[str]:
        productions = self.host.productions
        for name in names or productions.numbers:
            self.host.write(production_text(self.machine.productions[productions.number(name)]))
        return list(names or productions.numbers)

    def whynot(self, *names: str) -> list[str]:
        """Gives the productions that match now."""
        productions = self.host.productions
        for name in names or productions.numbers:
            self.host.write(
                f"\nProduction {name.upper()} {'matches' if productions.matches(name) else 'does NOT match'}."
            )
            self.pp(name)
        return [name for name in productions.numbers if productions.matches(name)]

    def whynot_dm(self, *names: str) -> list[Value]:
        """Gives the chunks that match the last retrieval request now, the most active first."""
        request = self.host.hooks.retrieval_request()
        self.host.write(
            "\n".join(
                ["Retrieval request:", *(f" {m} {slot.upper()} {printed(value_of(v))}" for m, slot, v in request)]
            )
        )
        matching = self.simulate_retrieval_request(*(part for test in request for part in test))
        for name in (name for name in names if name not in matching):
            self.host.write(f"{name.upper()} does not match the request.")
        return matching

    def mp_show_queue(self, indicate_traced: Any = False) -> int:
        events = self.host.pending()
        self.host.write(
            "\n".join(["Events in the queue:", *(f"{time / 1000:10.3f}   {text}" for time, text in events)])
        )
        return len(events)

    def printed_visicon(self) -> Text:
        visicon, lines = self.host.modules["vision"].visicon, ["Name              Att  Loc              Slots"]
        for feature in sorted(visicon.features, key=lambda feature: feature.position):
            status = next(printed(value) for value in ("new", True, None) if visicon.has_status(feature, value))
            slots = {**feature.location, **feature.attended}
            shown = " ".join(
                f"{s.upper()} {printed(self.machine.decode(feature.codes[s]))}"
                for s in slots
                if s in feature.codes and s not in PLACE
            )
            lines.append(
                f"VISUAL-LOCATION{feature.number:<3}{status:5}{printed(value_of(list(feature.position))):17}{shown}"
            )
        return Text("\n".join(lines))

    def print_visicon(self) -> None:
        self.host.write(self.printed_visicon().text)

    def printed_audicon(self) -> Text:
        lines = ["Sound event    Att  Kind     Content          Location  Onset   Offset"]
        for sound in self.host.modules["audio"].audible():
            described = f"{printed(sound.kind):9}{printed(sound.content):17}{printed(sound.location):10}"
            lines.append(
                f"{sound.name.upper():15}{printed(sound.is_attended):5}{described}{sound.onset:<8}{sound.offset}"
            )
        return Text("\n".join(lines))

    def print_audicon(self) -> None:
        self.host.write(self.printed_audicon().text)

    def model_output(self, text: Any, *values: Any) -> None:
        self.host.emit("procedural", "output", _filled(text, values))

    def command_output(self, text: Any, *values: Any) -> None:
        self.host.write(_filled(text, values))

    def act_r_output(self, text: Any, *values: Any) -> None:
        self.command_output(text, *values)

    def print_warning(self, text: Any, *values: Any) -> None:
        self.host.write(f"#|Warning: {_filled(text, values)} |#")

    def model_warning(self, text: Any, *values: Any) -> None:
        self.host.warn("procedural", _filled(text, values))


class _Stored:
    def __init__(self, row: int, codes: dict[str, float]) -> None:
        self.row, self.codes = row, codes


def _filled(text: Any, values: tuple) -> str:
    parts = [Text(text_of(text)), *map(value_of, values)]
    return formatted(parts, parts) if values else text_of(text)
