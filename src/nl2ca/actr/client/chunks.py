"""Chunks, buffers, memory and productions."""

from collections.abc import Callable
from typing import Any

from nl2ca.actr.client.loaded import connection


def command_function(name: str, embeds: bool = False) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        return connection.call(name, *arguments, embeds=embeds)

    call.__name__ = call.__qualname__ = name.replace("-", "_")
    call.__doc__ = f"ACT-R's `{name}`."
    return call


define_chunks, define_chunks_fct = command_function("define-chunks"), command_function("define-chunks-fct")
add_dm, add_dm_fct, merge_dm = command_function("add-dm"), command_function("add-dm-fct"), command_function("merge-dm")
chunk_p, copy_chunk, chunk_copied_from = (
    command_function("chunk-p"),
    command_function("copy-chunk"),
    command_function("chunk-copied-from"),
)
delete_chunk, purge_chunk = command_function("delete-chunk"), command_function("purge-chunk")
chunk_slot_value, buffer_slot_value = (
    command_function("chunk-slot-value", True),
    command_function("buffer-slot-value", True),
)
set_chunk_slot_value = command_function("set-chunk-slot-value", True)
mod_chunk, mod_focus = command_function("mod-chunk"), command_function("mod-focus")
buffers, buffer_read, clear_buffer = (
    command_function("buffers"),
    command_function("buffer-read"),
    command_function("clear-buffer"),
)
buffer_chunk, buffer_status = command_function("buffer-chunk"), command_function("buffer-status")
pprint_chunks, dm, sdm, sdp = (
    command_function("pprint-chunks"),
    command_function("dm"),
    command_function("sdm"),
    command_function("sdp"),
)
print_dm_finsts, simulate_retrieval_request = (
    command_function("print-dm-finsts"),
    command_function("simulate-retrieval-request"),
)
set_base_levels, set_similarities = command_function("set-base-levels"), command_function("set-similarities")
all_productions, pp, spp, whynot = (
    command_function("all-productions"),
    command_function("pp"),
    command_function("spp"),
    command_function("whynot"),
)
penable, pdisable = command_function("penable"), command_function("pdisable")
add_dm_chunks, get_base_level = command_function("add-dm-chunks"), command_function("get-base-level")
used_production_buffers = command_function("used-production-buffers")
release_chunk_spec = command_function("release-chunk-spec-id")
whynot_dm, overwrite_buffer_chunk = command_function("whynot-dm"), command_function("overwrite-buffer-chunk")


def goal_focus(goal: Any = None) -> Any:
    return connection.call("goal-focus", goal)


def extend_possible_slots(slot_name: str, warn: bool = True) -> Any:
    return connection.call("extend-possible-slots", slot_name)


def trigger_reward(reward: Any, maintenance: bool = False) -> Any:
    return connection.call("trigger-reward", reward, maintenance)


def set_buffer_chunk(buffer_name: str, chunk_name: Any, requested: bool = True) -> Any:
    return connection.call("set-buffer-chunk", buffer_name, chunk_name, requested)


def schedule_set_buffer_chunk(
    buffer: str,
    chunk: Any,
    time: float,
    module: str = ":NONE",
    priority: Any = 0,
    output: Any = "low",
    time_in_ms: bool = False,
    requested: bool = True,
) -> Any:
    options = _options(module, priority, output, time_in_ms)
    return connection.call(
        "schedule-set-buffer-chunk", buffer, _slots(chunk), time, [*options, ["requested", requested]]
    )


def schedule_mod_buffer_chunk(
    buffer: str,
    mod_list_or_spec: Any,
    time: float,
    module: str = ":NONE",
    priority: Any = 0,
    output: Any = "low",
    time_in_ms: bool = False,
) -> Any:
    options = _options(module, priority, output, time_in_ms)
    return connection.call("schedule-mod-buffer-chunk", buffer, _slots(mod_list_or_spec), time, options)


def schedule_simple_set_buffer_chunk(
    buffer: str, chunk: Any, time: float, module: str = "NONE", priority: Any = 0, requested: bool = True
) -> Any:
    return schedule_set_buffer_chunk(buffer, chunk, time, module, priority, requested=requested)


schedule_simple_mod_buffer_chunk = schedule_mod_buffer_chunk


def _slots(given: Any) -> Any:
    is_specification = isinstance(given, list) and given and isinstance(given[0], list)
    return chunk_spec_to_chunk_def(given) if is_specification else given


def _options(module: str, priority: Any, output: Any, time_in_ms: bool) -> list[list[Any]]:
    return [["module", module], ["priority", priority], ["output", output], ["time-in-ms", time_in_ms]]


def define_chunk_spec(*spec: Any) -> list[list[Any]]:
    """A specification is a list of tests: each a modifier, a slot and a value."""
    items, tests = list(spec), []
    while items:
        modifier = items.pop(0) if items[0] in ("=", "-", "<", "<=", ">", ">=") else "="
        tests.append([modifier, items.pop(0).upper(), items.pop(0)])
    return tests


def chunk_spec_to_chunk_def(spec_id: list[list[Any]]) -> list[Any] | None:
    is_plain = all(modifier == "=" for modifier, _, _ in spec_id)
    return [part for _, slot, value in spec_id if slot[0] != ":" for part in (slot, value)] if is_plain else None
