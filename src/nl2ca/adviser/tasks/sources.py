"""What can be simulated: a bundled model, a Lisp file or an agent, each with its source of problems."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nl2ca.actr.lisp.reader import parse_model, read_model
from nl2ca.actr.lisp.writer import model_text
from nl2ca.actr.model import Model
from nl2ca.adviser.tasks import sticks, vsm
from nl2ca.adviser.tasks.making.experiments import trusted_experiment
from nl2ca.adviser.tasks.making.from_agent import agent_setup
from nl2ca.adviser.tasks.making.inference import infer_task
from nl2ca.adviser.tasks.problems import draw_evenly
from nl2ca.adviser.tasks.simulator import Setup
from nl2ca.adviser.tasks.task import read_task
from nl2ca.agent.agent import Agent
from nl2ca.agent.store.storage import load_agent
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath, read_text

BUNDLED = ("vsm", "vsm1", "sticks")
_MODELS = Path(__file__).parent / "models"


class TaskSource(NamedTuple):
    setup: Setup
    draw: Callable[[np.random.Generator, int], np.ndarray]
    published: np.ndarray | None = None


def open_source(
    model: Agent | StrPath, task: StrPath | None = None, decision: str | None = None, experiment: StrPath | None = None
) -> TaskSource:
    is_bundled = isinstance(model, str) and model in BUNDLED
    is_agent = isinstance(model, Agent) or (not is_bundled and Path(model).is_dir())
    if (task and (is_agent or is_bundled)) or (decision and not is_agent):
        raise InputError("simulate", "--task goes only with a Lisp file, and --decision only with an agent")
    if experiment and not task:
        raise InputError("simulate", "--experiment needs a Lisp file, and a --task that names its inputs and choices")
    if is_bundled:
        return _bundled(str(model))
    if isinstance(model, Agent) or is_agent:
        setup = agent_setup(load_agent(model), decision, "agent" if isinstance(model, Agent) else Path(model).name)
    elif Path(model).exists():
        read = read_model(model)
        text = text if _stands_alone(text := read_text(model), read) else model_text(read)
        named = str(trusted_experiment(experiment, model)) if experiment else None
        described = read_task(task) if task else infer_task(read)
        setup = Setup(task=described, model=text, source=Path(model).name, experiment=named)
    else:
        raise InputError(model, f"there is no such file or folder, and the bundled models are {', '.join(BUNDLED)}")
    return TaskSource(setup, partial(draw_evenly, setup.task))


def _stands_alone(text: str, model: Model) -> bool:
    """Whether the file loads no other that matters."""
    try:
        return parse_model(text, model.source) == model
    except InputError:
        return False


def _bundled(name: str) -> TaskSource:
    task = read_task(_MODELS / f"{name.removesuffix('1')}.yaml")
    if name == "vsm1":  # it has no headcount step, and only its expert closes a trial
        intermediate = ("lower-oee-pre-assembly", "lower-oee-assembly")
        task = task.but(name=name, ends=(*task.ends, "habit-assembly", *intermediate), effects={})
    setup = Setup(task=task, model=read_text(_MODELS / f"{name}.lisp"), source=name)
    problems = sticks if name == "sticks" else vsm
    return TaskSource(setup, problems.draw, problems.PUBLISHED)
