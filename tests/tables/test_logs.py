"""Logs as experiment software writes them, through `init` and back. All the data are simulated."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nl2ca.domain import Columns, parse_domain
from nl2ca.domain.drafting import draft_domain
from nl2ca.domain.logs.checks import check_memory
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError
from nl2ca.support.tables import read_table, read_times

PEOPLE, TRIALS = 6, 60
ROWS = PEOPLE * TRIALS


def simulate(seed=0):
    """People who mostly stay after a win, and choose between two doors of which one pays more often."""
    random, rows = np.random.default_rng(seed), []
    for person in range(PEOPLE):
        door = 0
        for trial in range(1, TRIALS + 1):
            won = random.random() < (0.4, 0.6)[door]
            rows.append((f"P{person}", trial, random.uniform(0, 90) // 1, ("left", "right")[door], 10 * won))
            door = door if won == (random.random() < 0.9) else 1 - door
    return pd.DataFrame(rows, columns=["participant", "trial", "light", "choice", "reward"])


CLEAN = simulate()
DOMAIN = parse_domain(draft_domain(CLEAN))
RANDOM = np.random.default_rng(1)
RESPONSE_TIMES = RANDOM.lognormal(0, 0.3, ROWS)


def drafted(table):
    return parse_domain(draft_domain(table))


def steps(table, domain=None):
    """For each decision: whose it is, what was seen, and what was seen the step before."""
    behavior = read_behavior(table, domain or drafted(table))
    light = np.r_[behavior.variables["light"], -1]
    rows = np.flatnonzero(behavior.choices["choice"] >= 0)
    people = [behavior.participant_names[code] for code in behavior.participants[rows]]
    return sorted(zip(people, light[rows], light[behavior.previous[rows]], strict=True))


def with_fillers(counts, time="trial_index"):
    table = CLEAN.drop(columns="trial").loc[CLEAN.index.repeat(np.resize(counts, ROWS) + 1)]
    table = table.astype({"reward": float}).assign(group=lambda rows: rows.index // TRIALS % 2)
    table.loc[table.index.duplicated("last"), ["light", "choice", "reward"]] = None
    table = table.reset_index(drop=True)
    counter = table.groupby("participant").cumcount()
    pace = np.random.default_rng(0).lognormal(6, 0.4, len(table)).cumsum().round()
    return table.assign(**{time: pace if time == "time_elapsed" else counter}) if time else table


LOGS = {
    "newest first": CLEAN[::-1],
    "shuffled": CLEAN.sample(frac=1, random_state=0),
    "sorted by trial": CLEAN.sort_values("trial", kind="stable"),
    "response times named time": CLEAN.drop(columns="trial").assign(time=RESPONSE_TIMES.round(3)),
    "response times in ms": CLEAN.drop(columns="trial").assign(time=(1000 * RESPONSE_TIMES).round()),
    "a clock at people's own pace": CLEAN.drop(columns="trial").assign(time=RESPONSE_TIMES.cumsum()),
    "an unnamed counter": CLEAN.rename(columns={"trial": "n"}),
    "a filler before each trial": with_fillers([1]),
    "uneven fillers": with_fillers([1, 3, 2]),
    "fillers and a clock": with_fillers([1, 2], "time_elapsed"),
    "fillers and no time": with_fillers([2], None),
    "markup": CLEAN.assign(stimulus=['<p class="a">+</p>', "<p>go</p>"] * (ROWS // 2)),
}


@pytest.mark.parametrize("log", LOGS)
def test_the_step_before_is_that_of_the_clean_log(log):
    assert steps(LOGS[log]) == steps(CLEAN)
    domain = drafted(LOGS[log])
    assert (domain.variables.keys() - {"group"}, list(domain.outcomes)) == ({"light"}, ["reward"])


def test_the_newest_row_may_be_first_without_the_domain_naming_a_time():
    assert steps(CLEAN[::-1], DOMAIN.but(columns=Columns(participant="participant"))) == steps(CLEAN)
    blocks = CLEAN.assign(trial=(CLEAN.trial - 1) % 20)
    assert steps(blocks[::-1], DOMAIN) == steps(blocks, DOMAIN)


@pytest.mark.parametrize("restarting", [True, False])
def test_episodes_come_in_the_order_in_which_they_happened(restarting):
    table = CLEAN.assign(block=(CLEAN.trial - 1) // 20, trial=(CLEAN.trial - 1) % (20 if restarting else TRIALS))[::-1]
    behavior = read_behavior(table, drafted(table))
    assert table.index[behavior.order][-TRIALS:].tolist() == list(range(TRIALS))


@settings(max_examples=20)
@given(st.lists(st.integers(1, 3), min_size=1, max_size=4))
def test_fillers_change_no_memory_and_keep_their_rows(counts):
    table = with_fillers(counts)
    domain = DOMAIN.but(columns=Columns(participant="participant", time="trial_index"))
    assert steps(table, domain) == steps(CLEAN)
    behavior = read_behavior(table.drop(columns="choice"), domain, need_decisions=False)
    assert len(behavior) == len(table) and (behavior.previous >= 0).sum() == ROWS - PEOPLE
    assert behavior.timeline.fresh[~behavior.fillers[behavior.order]].sum() == PEOPLE


def test_a_rare_empty_row_is_a_missed_trial():
    table = CLEAN.astype({"reward": float})
    table.loc[10, ["light", "choice", "reward"]] = None
    assert read_behavior(table, DOMAIN).previous[11] == 10


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (CLEAN.loc[sorted([*CLEAN.index, 50])][::-1].reset_index(drop=True), "index 310: this row repeats index 309"),
        (pd.concat([CLEAN, CLEAN[:TRIALS]], ignore_index=True), r"index 360: this row repeats index 0 .*\(60 in all"),
        (CLEAN.assign(trial=RESPONSE_TIMES), "column 'trial': it goes up and down as response times do"),
        (CLEAN.assign(light=None), "column 'light': it is empty in every row"),
        (
            pd.concat([CLEAN.assign(reward=None), CLEAN.assign(choice=None)]),
            "column 'reward': it has values only in rows without a decision",
        ),
    ],
)
def test_what_cannot_be_read_rightly_is_refused_with_its_cause(table, message):
    with pytest.raises(InputError, match=message):
        read_behavior(table, DOMAIN)


def test_a_memory_that_resets_on_most_rows_is_an_error_for_what_needs_it():
    domain = DOMAIN.but(columns=Columns(participant="participant", episode="trial"))
    with pytest.raises(InputError, match=r"a rule needs the step before, but 360 of 360 .* a new episode"):
        check_memory(read_behavior(CLEAN, domain), "a rule")
    change = domain.variables["light"].but(formula="light - light[-1]")
    with pytest.raises(InputError, match="the formula of 'change' needs the step before"):
        read_behavior(CLEAN, domain.but(variables=domain.variables | {"change": change}))


@pytest.mark.parametrize("with_column", [True, False])
def test_a_folder_with_a_file_for_each_participant(tmp_path, with_column):
    for person, rows in CLEAN.groupby("participant"):
        (rows if with_column else rows.drop(columns="participant")).to_csv(tmp_path / f"{person}.csv", index=False)
    (tmp_path / "P0.log").write_text("no table")
    assert steps(tmp_path) == steps(tmp_path, DOMAIN) == steps(CLEAN)
    (tmp_path / "P3.csv").write_text((tmp_path / "P3.csv").read_text().replace("left", "lift", 1))
    with pytest.raises(InputError, match=r"P3\.csv, line 2, column 'choice'"):
        read_behavior(tmp_path, DOMAIN)


def test_ids_match_with_or_without_leading_zeros():
    table = CLEAN[:4].assign(participant=["007", "7", "7.0", "70"])
    assert read_behavior(table, DOMAIN).participants.tolist() == [0, 0, 0, 1]


@pytest.mark.parametrize("times", [["10:01.0", "10:01.5"], ["59:59.5", "1:00:00"], ["0:10:01,0", "0:10:01,5"]])
def test_minutes_and_seconds(times):
    assert np.diff(read_times(read_table(pd.DataFrame({"t": times})), "t")) == [0.5]


IDS = {
    "hashes": [RANDOM.bytes(12).hex() for _ in range(PEOPLE)],
    "addresses": [f"person{n}@example.org" for n in range(PEOPLE)],
    "names": ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"],
    "numbers": [12, 7, 31, 4, 25, 18],
}


@pytest.mark.parametrize("order", ["participant", "trial"])
@pytest.mark.parametrize("ids", IDS)
def test_people_are_recognised_whatever_their_column_is_called(ids, order):
    table = CLEAN.assign(group=np.repeat(["a", "b"], ROWS // 2), x=np.repeat(IDS[ids], TRIALS))
    table = table.sort_values(order, kind="stable")
    beside = drafted(table)
    assert beside.columns.participant == "participant" and (ids == "numbers" or "x" not in beside.variables)
    domain = drafted(table := table.drop(columns="participant"))
    assert (domain.columns.participant, list(domain.variables)) == ("x", ["light", "group"])
    unnamed = read_behavior(table, domain.but(columns=Columns(time="trial")))
    assert sorted(unnamed.participant_names) == sorted(map(str, IDS[ids]))


@pytest.mark.parametrize(
    ("title", "values"), [("x", ["easy", "fair", "hard"]), ("Condition", ["Easy", "Fair", "Hard"])]
)
def test_one_persons_blocks_are_no_people(title, values):
    table = CLEAN[: 3 * TRIALS].drop(columns="participant").assign(**{title: np.repeat(values, TRIALS)})
    assert drafted(table).columns.participant is None


def test_ids_cannot_be_the_values_of_a_variable():
    ids = DOMAIN.variables["light"].but(words={}, values=tuple(IDS["hashes"]))
    with pytest.raises(InputError, match=r"move it to `columns: \{participant: x\}`"):
        read_behavior(CLEAN.assign(x=np.repeat(IDS["hashes"], TRIALS)), DOMAIN.but(variables={"x": ids}))


@pytest.mark.parametrize(
    ("left", "right", "actions"),
    [
        ("price_left", "price_right", {}),
        ("left_price", "right_price", {}),
        ("PriceL", "PriceR", {}),
        ("Price (left)", "Price (right)", {"left": "ArrowLeft", "right": "ArrowRight"}),
        ("option1.price", "option2.price", {"left": 1, "right": 2}),
    ],
)
def test_a_column_for_each_action_is_an_attribute(left, right, actions):
    table = CLEAN.assign(**{left: RANDOM.integers(0, 9, ROWS), right: RANDOM.integers(0, 9, ROWS)})
    table = table.assign(choice=[actions.get(each, each) for each in table.choice], turns_left=RANDOM.random(ROWS))
    domain = drafted(table)
    assert list(domain.attribute_columns("price").values()) == [left, right] or not domain.attributes["price"].columns
    assert list(domain.variables) == ["light", "turns_left"]
    assert any(np.array_equal(each, table[[left, right]].T) for each in read_behavior(table, domain).columns.values())


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("first", [True, False])
def test_an_outcome_is_recognised_by_its_effect_on_the_next_choice(seed, first):
    table = simulate(seed).rename(columns={"reward": "x"})
    domain = drafted(table[sorted(table, key=lambda title: title != "x")] if first else table)
    assert (list(domain.variables), list(domain.outcomes)) == (["light"], ["x"])


def test_what_gives_a_rows_own_decision_away_is_no_variable():
    total = CLEAN.groupby("participant").reward.cumsum()
    table = CLEAN.assign(
        bank=total,
        score=total - CLEAN.reward,
        pressed=CLEAN.choice.map({"left": "f", "right": "j"}),
        paid=np.where(CLEAN.choice == "left", 0, RANDOM.integers(1, 9, ROWS)),
        rt=RESPONSE_TIMES,
        last_reward=CLEAN.reward.shift(),
    )
    domain = drafted(table)
    assert (list(domain.variables), list(domain.outcomes)) == (["light", "score", "last_reward"], ["reward", "paid"])
    assert domain.variables["last_reward"].looks_back
