"""The real server, in a real browser."""

import os
import subprocess
import sys

import pytest

import nl2ca
from nl2ca.pipeline import EXAMPLE

expect = pytest.importorskip("playwright.sync_api").expect
SLOW = 240_000  # ms, for a build on a busy machine
NEW = "if speed > 130 never longitudinal == accelerate"
expect.set_options(timeout=30_000)

# The server, which dies when a verdict is written but has not yet taken the place of the old file.
DYING = """
import os, pathlib, runpy
replace = pathlib.Path.replace
pathlib.Path.replace = lambda new, old: os._exit(9) if old.name == "review.yaml" else replace(new, old)
runpy.run_module("nl2ca", run_name="__main__")
"""


@pytest.fixture
def start(context):
    servers = []

    def start(folder, program=("-m", "nl2ca")):
        command = [sys.executable, *program, "open", os.fspath(folder), "--no-browser"]
        servers.append(server := subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        page = context.new_page()
        page.goto(server.stdout.readline().strip())
        return page, server

    yield start
    for server in servers:
        server.terminate()
        server.communicate()


def verdicts(folder):
    return [said.review for each in nl2ca.load_agent(folder).documents for said in each.statements if said.review]


def make_a_rule_of_selected_words(page):
    page.get_by_role("link", name="People").click()
    page.get_by_role("link", name="P01").click()
    page.locator(".said mark").first.select_text()
    page.get_by_role("button", name="Make a rule of these words").click()
    page.get_by_label("Variable").last.select_option("speed")
    page.get_by_label("Comparison").last.select_option(">")
    page.get_by_label("Number").last.fill("130")
    page.get_by_label("Kind of rule").last.select_option("never")
    page.get_by_label("Action").last.select_option("longitudinal == accelerate")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#message")).to_have_text("Saved")
    expect(page.locator("#own-rules")).to_contain_text("is above 130")


def test_the_queue_its_keys_and_filters_and_two_tabs(start, folder):
    page, _ = start(folder)
    assert "token" not in page.url
    queue = [said.text for _, said in nl2ca.review_queue(folder)]
    expect(page.locator(".item blockquote")).to_contain_text(queue)
    other = page.context.new_page()
    other.goto(page.url)
    for key in "aau":
        page.keyboard.press(key)
    expect(page.locator("#message")).to_have_text("Undone")
    assert verdicts(folder) == ["accept", "accept"]  # one came with the agent

    other.keyboard.press("c")
    other.get_by_role("button", name="Save").click()
    expect(other.get_by_role("alert")).to_contain_text("changed elsewhere")
    other.get_by_role("button", name="Cancel").click()
    other.keyboard.type("ja")
    expect(other.locator("#message")).to_have_text("Saved")
    assert verdicts(folder) == ["accept"] * 3

    page.get_by_label("Show").select_option("accepted")
    expect(page.locator(".item")).to_have_count(3)
    page.get_by_label("Words").fill("nobody says this")
    page.keyboard.press("Enter")
    expect(page.locator(".item")).to_have_count(0)
    make_a_rule_of_selected_words(page)
    assert NEW in map(str, nl2ca.load_agent(folder).rules)
    page.goto(page.url.replace("P01", "P05"))
    expect(page.locator("#own-rules")).to_contain_text("no transcript")


def test_a_server_killed_during_a_save_loses_only_that_verdict_and_says_so(start, folder):
    before = nl2ca.load_agent(folder)
    page, server = start(folder, ("-c", DYING))
    page.keyboard.press("a")
    expect(page.locator("#message")).to_contain_text("may not be saved")
    assert server.wait() == 9 and nl2ca.load_agent(folder) == before
    page, _ = start(folder)
    page.keyboard.press("a")
    expect(page.locator("#message")).to_have_text("Saved")
    assert verdicts(folder) == ["accept", "accept"]


def test_from_files_to_an_agent_whose_lesson_and_correction_survive_a_refit_and_a_rebuild(start, tmp_path):
    (talk := tmp_path / "P01.txt").write_text(
        "Speaker 1: You brake a lot.\nSpeaker 2: If the genie is awake, I brake.\n"
        "Speaker 1: I see.\nSpeaker 2: If my exit is near, I move right.\n"
    )
    rows = (EXAMPLE / "simulated_behavior.csv").read_text().splitlines()[:150]
    (table := tmp_path / "rows.csv").write_text("\n".join(rows))
    (folder := tmp_path / "new").mkdir()
    page, _ = start(folder)
    page.get_by_label("Transcripts").set_input_files(talk)
    page.get_by_role("button", name="Speaker 1 asks here").click()
    expect(page.get_by_text("Interviewers: Speaker 1")).to_be_visible()
    page.get_by_label("A table of decisions").set_input_files(table)
    page.get_by_label("What brake_lights means").fill("the car ahead is braking")
    page.get_by_label("The unit of gap").fill("m")
    page.get_by_label("What left_lane is").select_option("none")
    page.get_by_label("What longitudinal is").select_option("decisions")
    page.get_by_role("button", name="Save and build").click()
    page.get_by_role("button", name="Stop").click()
    page.get_by_role("button", name="Save and build").click()
    page.get_by_role("link", name="Phrases").click(timeout=SLOW)
    domain = nl2ca.load_agent(folder).domain
    assert (
        domain.variables["gap"].unit == "m"
        and "left_lane" not in domain.variables
        and "longitudinal" in domain.decisions
    )

    page.get_by_label("These words").first.fill("the genie is awake")
    page.get_by_label("mean").first.fill("brake_lights")
    page.get_by_role("button", name="Teach").first.click()
    expect(page.locator("#result h3")).to_be_visible(timeout=SLOW)
    expect(page.locator("#result")).to_contain_text("When the car ahead is braking, brake.")
    make_a_rule_of_selected_words(page)
    page.get_by_role("link", name="Fit", exact=True).click()
    page.get_by_role("button", name="Refit").click()
    expect(page.get_by_role("rowheader", name="After").first).to_be_visible(timeout=SLOW)
    page.goto(page.url.replace("fit", "person?name=P01"))
    expect(page.locator("#own-rules")).to_contain_text("followed")
    expect(page.locator(".timeline")).to_have_count(2)

    inputs = folder / "inputs"
    nl2ca.build([inputs / "transcripts"], inputs / "domain.yaml", table, folder, interviewers=["Speaker 1"])
    page.reload()
    expect(page.locator("#own-rules")).to_contain_text("is above 130")
    expect(page.locator("#own-rules")).to_contain_text("When the car ahead is braking, brake.")
