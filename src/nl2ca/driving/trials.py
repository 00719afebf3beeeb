"""Trials by a population of simulated drivers, and the folder of examples that they are part of."""

from pathlib import Path

from nl2ca.driving.drive import MAX_RUNS, Drive
from nl2ca.driving.runs import JUDGMENT, TRAITS, TRIAL_TRAFFIC, behavior_table, run_once, stream
from nl2ca.driving.scene import load_scenario, scenario_domain
from nl2ca.driving.scores import run_table, score
from nl2ca.driving.virtual_driver import driving_agent
from nl2ca.errors import InputError, check_count
from nl2ca.pipeline import save_agent
from nl2ca.support.files import StrPath, read_text, write_text
from nl2ca.support.tables.writing import write_table

DRIVERS, TRIALS = 34, 70  # as in the paper


def simulate_drivers(scenario: str, trials: int = TRIALS, *, seed: int = 0) -> Drive:
    """The drivers take turns. Their decisions are a behavior table for the scenario's domain."""
    check_count("trials", trials, 1, MAX_RUNS)
    check_count("seed", seed, 0)
    loaded = load_scenario(scenario)
    from nl2ca.driving.scenarios.population import SimulatedDriver, Traits  # now that the extra is known to be there

    domain, done = loaded.domain, []
    for trial in range(1, trials + 1):
        person = (trial - 1) % DRIVERS + 1
        traits = Traits.draw(stream(seed, TRAITS, person))
        driver = SimulatedDriver(traits, domain, stream(seed, JUDGMENT, trial))
        done.append((f"simulated-{person:02}", trial, run_once(loaded, stream(seed, TRIAL_TRAFFIC, trial), driver)))
    table = run_table((trial, run) for _, trial, run in done).drop(columns="reaction_time")
    return Drive(score(table, seed), table, behavior_table(domain, done))


def write_example(scenario: str, folder: StrPath, *, seed: int = 0) -> None:
    """A scenario's domain file, model-written interviews, simulated trials, and `manual` as an agent to edit."""
    folder, loaded = Path(folder), load_scenario(scenario)
    if folder.is_file() or any(folder.glob("*")):
        raise InputError(folder, "this exists already; name a new folder")
    behavior, domain_text = simulate_drivers(scenario, seed=seed).behavior, scenario_domain(scenario)
    write_text(folder / "domain.yaml", domain_text)
    write_table(folder / "simulated_behavior.csv", behavior)
    for interview in (loaded.folder / "interviews").iterdir():
        write_text(folder / "interviews" / interview.name, read_text(interview))
    save_agent(driving_agent("manual", loaded).but(domain_text=domain_text), folder / "manual")
