"""Commands on the clock, on events and on chance."""

from typing import Any

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.lisp.statements import value_of
from nl2ca.actr.live.operations.base import Operations, text_of
from nl2ca.actr.model import Text
from nl2ca.actr.output import printed
from nl2ca.errors import InputError


class TimeOperations(Operations):
    def mp_time(self) -> float:
        return self.host.now / 1000

    def mp_time_ms(self) -> int:
        return self.host.now

    def get_time(self, model_time: Any = True) -> int:
        return self.host.now

    def current_model(self) -> str:
        return self.host.model.name

    def schedule_event_relative(
        self,
        delay: float,
        action: Any,
        *,
        params: Any = None,
        module: Any = "none",
        priority: Any = 0,
        maintenance: Any = False,
        details: Any = None,
        output: Any = True,
        time_in_ms: Any = False,
        precondition: Any = None,
        destination: Any = None,
    ) -> int:
        host, arguments = self.host, list(params or ())
        command = action if callable(action) else text_of(action)
        if isinstance(command, str) and not host.caller.find(command):
            host.caller.refuse_missing(command)

        def act() -> None:
            if not precondition or host.call(
                precondition if callable(precondition) else text_of(precondition), *arguments
            ):
                host.call(command, *arguments)

        text = (
            text_of(details) if details else " ".join([getattr(command, "__name__", command), *map(_shown, arguments)])
        )
        return host.schedule_shown(
            host.delay_of(delay, time_in_ms), act, [], module, text, output, priority, maintenance
        )

    def schedule_event(self, time: float, action: Any, *options: Any) -> int:
        event = self.host.builtins["schedule-event-relative"]
        pairs = [*(options[0] if len(options) == 1 else zip(options[::2], options[1::2], strict=False))]
        in_ms = any(str(name).lstrip(":") == "time-in-ms" and value for name, value in pairs)
        delay = max(0, self.host.delay_of(time, in_ms) - self.host.now)
        return event(delay, action, [*pairs, ("time-in-ms", True)])

    def schedule_event_now(self, action: Any, *options: Any) -> int:
        return self.host.builtins["schedule-event-relative"](0, action, *options)

    def schedule_periodic_event(
        self,
        period: float,
        action: Any,
        *,
        initial_delay: float = 0,
        time_in_ms: Any = False,
        params: Any = None,
        module: Any = "none",
        priority: Any = 0,
        maintenance: Any = False,
        details: Any = None,
        output: Any = True,
    ) -> int:
        host, interval = self.host, self.host.delay_of(period, time_in_ms)
        if not interval:
            raise InputError("schedule-periodic-event", "the period must be at least a millisecond")

        def repeat() -> None:
            options = {"module": module, "maintenance": maintenance, "details": details, "output": output}
            self.schedule_event_relative(0, action, params=params, priority=priority, **options)
            host.schedule(interval, repeat, priority=k.FIRST, maintenance=True)

        return host.schedule(host.delay_of(initial_delay, time_in_ms), repeat, priority=k.FIRST, maintenance=True)

    def delete_event(self, event: int) -> bool:
        return self.host.cancel(event)

    def schedule_break_relative(
        self, delay: float, *, time_in_ms: Any = False, priority: Any = ":max", details: Any = None
    ) -> bool:
        host = self.host
        host.schedule_in_kernel(k.BREAK | k.MAINTENANCE, host.delay_of(delay, time_in_ms), host.priority_of(priority))
        return True

    def schedule_break(
        self, time: float, *, time_in_ms: Any = False, priority: Any = ":max", details: Any = None
    ) -> bool:
        delay = max(0, self.host.delay_of(time, time_in_ms) - self.host.now)
        return self.schedule_break_relative(delay, time_in_ms=True, priority=priority)

    def act_r_random(self, limit: float) -> float:
        return self.host.random.below(limit)

    def act_r_noise(self, scale: float) -> float:
        return self.host.random.noise(scale)

    def randomize_time(self, seconds: float) -> float:
        return self.host.random.varied_seconds(seconds) / 1000

    def permute_list(self, items: list[Any] | None) -> list[Any]:
        return self.host.random.permuted(items or ())


def _shown(value: Any) -> str:
    if isinstance(value, list | tuple):
        return "(" + " ".join(map(_shown, value)) + ")"
    is_value = value is None or isinstance(value, str | float | int | Text)
    return getattr(value, "written", None) or (printed(value_of(value), False) if is_value else str(value))
