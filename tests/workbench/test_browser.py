"""The real server, in a real browser."""

import os
import shutil
import subprocess
import sys

import pytest

import nl2ca
from nl2ca.pipeline import EXAMPLE

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="it needs Chromium")
SLOW = 240_000  # ms, for a build on a busy machine
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])


@pytest.fixture
def start(browser):
    servers, errors, context = [], [], browser.new_context()
    context.on("weberror", lambda error: errors.append(error.error))

    def start(folder):
        command = [sys.executable, "-m", "nl2ca", "open", os.fspath(folder), "--no-browser"]
        servers.append(server := subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        page = context.new_page()
        page.goto(server.stdout.readline().strip())
        return page, server

    yield start
    context.close()
    for server in servers:
        server.terminate()
        server.communicate()
    assert errors == []


def verdicts(folder):
    return [said.review for each in nl2ca.load_agent(folder).documents for said in each.statements if said.review]


def test_keys_menus_two_tabs_and_a_killed_server(start, folder):
    page, server = start(folder)
    assert "token" not in page.url
    other = page.context.new_page()
    other.goto(page.url)
    for key in "aau":
        page.keyboard.press(key)
    expect(page.locator("#message")).to_have_text("Undone")
    assert verdicts(folder) == ["accept", "accept"]  # one came with the agent

    other.keyboard.press("c")
    other.get_by_role("button", name="Save").click()
    expect(other.get_by_role("alert")).to_contain_text("changed elsewhere")

    page.goto(page.url + "person?name=P01")
    page.locator(".said mark").first.select_text()
    page.get_by_role("button", name="Make a rule of these words").click()
    page.get_by_label("Variable").last.select_option("speed")
    page.get_by_label("Comparison").last.select_option(">")
    page.get_by_label("Number").last.fill("130")
    page.get_by_label("Kind of rule").last.select_option("never")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#own-rules")).to_contain_text("130 km/h, never speed up")

    page.keyboard.type("ajajaja")
    server.kill()
    assert "if speed > 130 never longitudinal == accelerate" in map(str, nl2ca.load_agent(folder).rules)
    page.keyboard.press("u")
    expect(page.locator("#message")).to_contain_text("does not answer")


def test_from_files_to_an_agent_that_is_taught_and_refitted(start, tmp_path):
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
    page.get_by_label("What speed is").select_option("none")
    page.get_by_role("button", name="Save and build").click()
    page.get_by_role("button", name="Stop").click()
    page.get_by_role("button", name="Save and build").click()
    page.get_by_role("link", name="Phrases").click(timeout=SLOW)
    domain = nl2ca.load_agent(folder).domain
    assert domain.variables["gap"].unit == "m" and "speed" not in domain.variables

    page.get_by_label("These words").first.fill("the genie is awake")
    page.get_by_label("mean").first.fill("brake_lights")
    page.get_by_role("button", name="Teach").first.click()
    expect(page.locator("#result")).to_contain_text("if brake_lights == true then longitudinal == brake", timeout=SLOW)
    page.get_by_role("link", name="Fit").click()
    page.get_by_role("button", name="Refit").click()
    expect(page.get_by_role("rowheader", name="After").first).to_be_visible(timeout=SLOW)
