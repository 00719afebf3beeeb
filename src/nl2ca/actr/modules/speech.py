"""The speech module. The model hears what it says."""

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import Text, Value
from nl2ca.actr.modules.audio import Sound
from nl2ca.actr.modules.protocol import LOW, Buffer, Module, ModuleRequest, chunk_types, command_of, command_types
from nl2ca.actr.modules.stages import STAGE_QUERIES, Movement, Pipeline
from nl2ca.actr.output import printed

_FEATURE_SECONDS, _INITIATION_TIME = 0.05, 50


class Speech(Module):
    name = "speech"
    buffers = (Buffer("vocal", "speech", queries=STAGE_QUERIES),)
    chunk_types = (*chunk_types("speech-command: cmd"), *command_types(speak="string", subvocalize="string"))

    def reset(self) -> None:
        self._pipeline, self.has_microphone = Pipeline(self.host, "speech", "vocal"), False
        self.registered: dict[str, int] = {}  # articulation times, by text in lower case

    def articulation_time(self, text: str) -> int:
        parameters = self.host.parameters
        usual = k.milliseconds(parameters.syllable_rate * max(1, len(text) / parameters.char_per_syllable))
        return self.registered.get(text.lower(), usual)

    def query(self, buffer: str, name: str, value: Value) -> bool:
        return self._pipeline.stages.query(name, value)

    def request(self, buffer: str, request: ModuleRequest) -> None:
        command = self._pipeline.stages.note(command_of(request))
        if command == "clear":
            self.host.schedule(0, self._pipeline.clear)
        elif command not in ("speak", "subvocalize"):
            self.host.warn("speech", f"Invalid command {printed(command)} sent to the vocal buffer")
        elif isinstance(text := request.get("string"), Text):
            self.host.schedule(0, self._begin, command, text.text)
        else:
            self.host.warn("speech", f"String slot in a {command} request must be a string.")

    def _begin(self, command: str, text: str) -> None:
        self.host.trace("speech", f"{command.upper()} TEXT {text}", LOW)
        if not self._pipeline.is_jammed():
            last = self._pipeline.prepared
            count = 3 if not last or last.features[0] != command else 2 * (last.features[1].lower() != text.lower())
            self._pipeline.prepare(Movement((command, text), self._say), count * _FEATURE_SECONDS, _INITIATION_TIME)

    def _say(self, movement: Movement) -> int:
        host, (command, text) = self.host, movement.features
        audio, onset, duration = host.modules["audio"], host.now + _INITIATION_TIME, self.articulation_time(text)
        if command == "speak":
            audio.add_word(text, onset, "self")
            host.schedule(_INITIATION_TIME, host.soon, self._output, text)
        else:
            delay = k.milliseconds(host.parameters.subvocalize_detect_delay)
            audio.add(Sound("word", Text(text), onset, duration, delay, 0, "internal"))
        return _INITIATION_TIME + duration

    def _output(self, text: str) -> None:
        if self.has_microphone:
            self.host.trace("microphone", f"output-speech {printed(self.host.model.name)} {text}")
            self.host.signal("output-speech", self.host.model.name, Text(text))
        else:
            self.host.trace("speech", f"SPEAK {text}")
