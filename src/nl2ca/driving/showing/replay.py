"""One run as a GIF, and as a page that plays it beside the rules that fire."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Sequence
from io import BytesIO
from itertools import groupby
from pathlib import Path
from textwrap import shorten

from PIL import Image

from nl2ca.agent.agent import Agent
from nl2ca.agent.rules import Rule
from nl2ca.driving.runs import DriveStep, Run
from nl2ca.driving.scene import TICK, Scenario, Scene, View
from nl2ca.driving.showing.picture import picture
from nl2ca.report.page import template_environment
from nl2ca.support.files import replacing, write_text

_FRAME_TICKS, _WIDTH, _LINE = 2, 720, 110
_HOLD_TICKS = 10  # a caption names the rules that fired most in this time, or it would flicker
_COLOURS = 64
_LAST_FRAME_MS = 1500


def write_replay(
    agent: Agent, scenario: Scenario, number: int, rerun: Callable[[Callable[[Scene, int], None]], Run], folder: Path
) -> None:
    """`rerun` drives the run again, and calls what it is given at each tick."""
    views: dict[int, View] = {}

    def film(scene: Scene, tick: int) -> None:
        if tick % _FRAME_TICKS == 0:
            views[tick] = scene.view()

    run, rules, decisions = rerun(film), {rule.id: rule for rule in agent.rules}, list(scenario.domain.decisions)
    frames = []
    for tick, view in views.items():
        since = tick - tick % _HOLD_TICKS
        steps = [step for step in run.steps if since - _HOLD_TICKS < step.tick <= since]
        heading = f"{scenario.name}, {tick * TICK:.1f} s" + f": {run.outcome}" * (tick == max(views))
        frames.append(picture(view, [heading, *(_caption(name, steps, rules) for name in decisions)], _WIDTH))
    frames = _with_one_palette(frames)
    with replacing(folder / "replay.gif") as scratch:
        durations = [round(1000 * TICK * _FRAME_TICKS)] * (len(frames) - 1) + [_LAST_FRAME_MS]
        frames[0].save(scratch, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    road = (0, 0, _WIDTH, round(_WIDTH * views[0].size[1] / views[0].size[0]))
    fired = {id_: [step for step in run.steps if id_ in step.rules] for id_ in rules}
    page = template_environment("nl2ca.driving.showing").get_template("replay.html")
    text = page.render(
        scenario=scenario.name,
        number=number,
        run=run,
        tick=TICK,
        film={
            "frames": [_as_address(frame.crop(road)) for frame in frames],
            "seconds": TICK * _FRAME_TICKS,
            "steps": [(round(step.tick * TICK, 2), step.rules) for step in run.steps],
        },
        domain=agent.fitted_domain,
        decisions=decisions,
        rules=rules,
        fired=dict(sorted(((id_, steps) for id_, steps in fired.items() if steps), key=lambda item: item[1][0].tick)),
        changes=[next(same) for _, same in groupby(run.steps, lambda step: step.actions)],
    )
    write_text(folder / "replay.html", text)


def _caption(decision: str, steps: Sequence[DriveStep], rules: dict[str, Rule]) -> str:
    winners = (rules[id_] for step in steps for id_ in step.rules if not rules[id_].forbids)
    counts = Counter(rule.id for rule in winners if rule.action.decision == decision)
    if not counts:
        return f"{decision}: no rule"
    rule = rules[counts.most_common(1)[0][0]]
    reason = f"“{rule.sources[0].text}”" if rule.sources else str(rule)
    return shorten(f"{rule.action.name}: {reason}", _LINE, placeholder=" …")


def _with_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """Each frame of a GIF then stores only what has changed."""
    some, (width, height) = frames[:: max(len(frames) // 16, 1)], frames[0].size
    sheet = Image.new("RGB", (width, height * len(some)))
    for at, frame in enumerate(some):
        sheet.paste(frame, (0, at * height))
    palette = sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def _as_address(frame: Image.Image) -> str:
    frame.save(data := BytesIO(), "PNG")
    return f"data:image/png;base64,{b64encode(data.getvalue()).decode()}"
