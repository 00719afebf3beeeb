"""The scripts of the report and of the replay, in a real browser."""

from itertools import pairwise

import pytest
from lxml import etree

import nl2ca
from nl2ca.agent.store.review import parse_rule
from nl2ca.report import render_report

expect = pytest.importorskip("playwright.sync_api").expect
FORMS = (
    "if cut_in == true then longitudinal == brake",
    "if cut_in == false then longitudinal == keep",
    "if cut_in == false and speed > 0 then longitudinal == keep",
    "then lateral == stay",
)


@pytest.fixture
def report(context, folder):
    (path := folder / "report.html").write_text(render_report(nl2ca.load_agent(folder)), "utf-8")
    (page := context.new_page()).goto(path.as_uri())
    return page


def test_search_saving_a_figure_and_printing(report):
    rules = report.locator(".rule:visible")
    count = rules.count()
    report.keyboard.type("/")
    report.keyboard.type("LANE")
    expect(report.get_by_role("status")).to_contain_text("“LANE” is in")
    assert 0 < rules.count() < count and all("lane" in text for text in rules.all_inner_texts())
    rules.locator("a.place").first.click()
    expect(report.locator(".said:target")).to_be_in_viewport()
    assert rules.count() == count

    assert report.locator("a.save").count() == report.locator("figure").count() > 0
    with report.expect_download() as download:
        report.locator("figure:has(.key) a.save").first.click()
    assert "accelerate" in etree.parse(download.value.path()).xpath("//*[local-name()='text']/text()")

    folded = report.locator("details:not([open])")
    assert (count := folded.count())
    report.evaluate(
        "addEventListener('beforeprint', () => (window.folded = document.querySelector('details:not([open])')))"
    )
    report.pdf()
    assert report.evaluate("window.folded === null") and folded.count() == count


def test_the_replay_pauses_scrubs_and_names_the_speaker(context, tmp_path):
    pytest.importorskip("highway_env")
    domain = nl2ca.domain.parse_domain(nl2ca.scenario_domain("cut-in"))
    said = nl2ca.Source(file="a.txt", participant="Ana", text="If he cuts in, I brake.")
    rules = [parse_rule(form, domain) for form in FORMS]
    nl2ca.drive(
        nl2ca.Agent(domain=domain, rules=[rules[0].but(sources=(said,)), *rules[1:]]), "cut-in", runs=1, out=tmp_path
    )
    (page := context.new_page()).goto((tmp_path / "replay.html").as_uri())
    clock, now, film = page.locator("output"), page.locator("#now"), page.locator("#film")
    expect(clock).not_to_have_text("0.0 s")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    page.get_by_label("Time").fill("1")
    page.keyboard.press("ArrowLeft")
    expect(clock).to_have_text("0.9 s")
    expect(now).not_to_contain_text("Ana")
    picture = film.get_attribute("src")
    page.keyboard.press("Shift+ArrowRight")
    expect(now).to_contain_text("“If he cuts in, I brake.” Ana")
    assert film.get_attribute("src") != picture
    actions = page.locator("#changes td:nth-child(2)").all_inner_texts()
    assert actions[:2] == ["keep", "brake"] and all(one != other for one, other in pairwise(actions))
