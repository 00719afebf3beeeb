"""Between a domain's words and a Gymnasium environment's numbers, by the `gymnasium` section of the domain file."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import numpy as np

from nl2ca.domain import Domain, Gymnasium, Variable, spell
from nl2ca.errors import InputError

if TYPE_CHECKING:
    from gymnasium import Space


def read_observation(
    observation: Any, domain: Domain, mapping: Gymnasium, space: "Space | None" = None
) -> dict[str, Any]:
    shown = {}
    for name, position in mapping.observation.items():
        keys = position if isinstance(position, tuple) else (position,)
        try:
            part = observation
            for key in keys:
                part = part[key]
        except (LookupError, TypeError):
            raise _error(domain, f"observation.{name}", f"the observation has no part {position!r}") from None
        try:
            shown[name] = _value(part, domain.variables.get(name), _start(space, keys))
        except ValueError as error:
            raise _error(domain, f"observation.{name}", str(error)) from None
    return shown


def _start(space: Any, keys: tuple[Any, ...] = ()) -> int:
    """The number from which that part of a space counts: 1 in `Discrete(3, start=1)`."""
    if hasattr(space, "start"):
        return int(np.ravel(np.asarray(space.start)[keys])[0])
    return _start(space[keys[0]], keys[1:]) if keys and hasattr(space, "spaces") else 0


def _value(part: Any, variable: Variable | None, start: int) -> Any:
    if isinstance(part, Mapping | tuple) or np.size(part) != 1:
        raise ValueError("this part of the observation holds several values; add an index or a key, as in [0, 2]")
    value = np.asarray(part).item()
    if value is None or (isinstance(value, float) and not np.isfinite(value)):
        return None
    if variable is None or variable.numeric:
        return value if isinstance(value, str) else float(value)
    values = variable.values
    if value in values:  # 0 and 1 are equal to false and true
        return values[values.index(value)]
    if all(isinstance(word, str) for word in values) and value in range(start, start + len(values)):
        return values[int(value) - start]
    raise ValueError(f"the environment gives {value!r}, which is none of {', '.join(map(spell, values))}")


class Actions:
    """Checks at once that the environment accepts every action."""

    def __init__(self, domain: Domain, mapping: Gymnasium, space: "Space") -> None:
        self._space = space
        self._values: dict[str, Mapping[str, Any]] = {
            name: mapping.actions.get(name)
            or {action: number for number, action in enumerate(actions, _first_action(space, name, at))}
            for at, (name, actions) in enumerate(domain.decisions.items())
        }
        firsts = {name: next(iter(actions)) for name, actions in domain.decisions.items()}
        for name, action in ((name, action) for name, actions in domain.decisions.items() for action in actions):
            trial = firsts | {name: action}
            try:
                accepted = space.contains(self.encode(trial))
            except (ValueError, KeyError, OverflowError):
                accepted = False
            if not accepted:
                given = ", ".join(f"{decision} {a} = {self._values[decision][a]}" for decision, a in trial.items())
                raise _error(domain, "actions", f"the environment takes {space}, and not {given}")

    def encode(self, chosen: Mapping[str, str]) -> Any:
        from gymnasium import spaces

        space, parts = self._space, {name: values[chosen[name]] for name, values in self._values.items()}
        if isinstance(space, spaces.Dict):
            return {name: _shaped([parts[name]], inner) for name, inner in space.items()}
        if isinstance(space, spaces.Tuple):
            return tuple(_shaped([part], inner) for part, inner in zip(parts.values(), space, strict=True))
        return _shaped(list(parts.values()), space)


def _first_action(space: Any, decision: str, position: int) -> int:
    """Of the part that takes a decision. If there is none, the check of every action says so."""
    from gymnasium import spaces

    with suppress(LookupError):
        if isinstance(space, spaces.MultiDiscrete):
            return int(space.start.flat[position])
        if isinstance(space, spaces.Dict | spaces.Tuple):
            return _start(space, (decision if isinstance(space, spaces.Dict) else position,))
    return _start(space)


def _shaped(parts: list[Any], space: "Space") -> Any:
    numbers = np.hstack(parts)
    if space.shape is None or (not np.issubdtype(space.dtype, np.floating) and (numbers % 1).any()):
        raise ValueError
    shaped = numbers.astype(space.dtype).reshape(space.shape)
    return shaped if shaped.ndim or np.issubdtype(space.dtype, np.floating) else shaped.item()


def _error(domain: Domain, field: str, cause: str) -> InputError:
    return InputError(f"the domain file of {domain.name}", cause, f"field gymnasium.{field}")
