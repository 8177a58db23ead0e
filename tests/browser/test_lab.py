import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, assert_accessible


def work_it_out(page):
    page.get_by_role("button", name="Work it out").click()


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_a_visitor_asks_all_three_questions(visitor, viewport, scheme):
    page = visitor(viewport, color_scheme=scheme)
    page.goto("/lab")
    assert_accessible(page)
    page.get_by_role("link", name="Matrix6").click()
    page.get_by_text("What is known so far").click()
    page.get_by_label("Tracker, seen").fill("1")
    work_it_out(page)
    expect(page.get_by_text("2 setups are possible with Tracker")).to_be_in_viewport()
    assert_accessible(page)

    page.get_by_role("radio", name="Solve").check()
    expect(page.get_by_label("Tracker, seen")).to_be_hidden()
    work_it_out(page)
    town = page.get_by_role("table", name="Who wins").get_by_role("row", name="Town")
    expect(town).to_contain_text("30.00%")
    track, bar = (rect.bounding_box()["width"] for rect in town.locator("rect").all())
    assert bar / track == pytest.approx(0.3, abs=0.005)

    page.get_by_role("radio", name="Simulate").check()
    page.get_by_role("radio", name="Informed").check()
    page.get_by_role("spinbutton", name="Games").fill("10")
    work_it_out(page)
    expect(page.get_by_text("10 games of informed play")).to_be_visible()
    assert_accessible(page)


def test_the_editor_numbers_its_lines_and_marks_the_one_at_fault(visitor):
    page = visitor(PHONE, refusals=[422])
    page.goto("/lab/own")
    box = page.get_by_label("Setup file")
    lines = box.input_value().replace("uses", "usess").split("\n")
    box.fill("\n".join(lines))
    work_it_out(page)
    faulty = next(place for place, line in enumerate(lines) if "usess" in line)
    expect(page.locator(".gutter i")).to_have_count(len(lines))
    expect(page.locator(".gutter i").nth(faulty)).to_have_class("faulty")
    assert_accessible(page)


def test_the_example_setup_works_without_scripts_and_a_mistake_keeps_the_text(visitor):
    page = visitor(PHONE, refusals=[422], java_script_enabled=False)
    page.goto("/lab/own")
    text = page.get_by_label("Setup file").input_value()
    work_it_out(page)
    expect(page.get_by_role("table", name="Who wins")).to_be_visible()
    mistaken = "\n" + text.replace("uses", "usess")
    page.get_by_label("Setup file").fill(mistaken)
    work_it_out(page)
    expect(page.get_by_role("alert")).to_contain_text('Did you mean "uses"')
    expect(page.get_by_label("Setup file")).to_have_value(mistaken)
