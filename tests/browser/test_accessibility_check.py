"""The check that the other browser tests rely on."""

import pytest

from tests.support.browser import assert_accessible

FAULTS = {
    "button-name": "<button></button>",
    "color-contrast": "<p style='color: #ccc'>Faint words</p>",
    "label": "<input>",
}


def test_a_serious_fault_is_found(browser):
    with browser.new_page() as page:
        for rule, fault in FAULTS.items():
            page.set_content(f"<html lang=en><title>A page</title><main>{fault}</main>")
            with pytest.raises(AssertionError, match=f"'{rule}: "):
                assert_accessible(page)
