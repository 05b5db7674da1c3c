"""Style rules that would slow every frame."""

import re

import pytest

HAS = "\N{SECTION SIGN}"


def loose_selectors(css):
    """The selectors that pass through `:has()` to an element that is not named by a class of its own."""
    found = []
    for prelude in re.findall(r"(?:^|(?<=[{}]))([^{}@;]*:has\([^{}]*)\{", css):
        flat = prelude.replace(":has(", f"{HAS}(").replace(":is(.", ".(")
        while (shorter := re.sub(r"\([^()]*\)", lambda group: HAS * (HAS in group[0]), flat)) != flat:
            flat = shorter
        for selector in flat.split(","):
            *ancestors, subject = re.split(r"[ >~+]+", selector.strip())
            if HAS in "".join(ancestors) and ("." not in subject or subject.startswith((".cd-icon", ".cd-button"))):
                found.append(prelude)
    return found


@pytest.mark.parametrize(
    ("selector", "is_loose"),
    [
        (".a:has(.b) span", True),
        (".a:not(:has(>.b))>*", True),
        (".a,.a:has(.b,.c) :is(th,td)", True),
        (".a:has(.b) .cd-icon", True),
        (".a:has(.b) .c", False),
        (".a span:has(.b .c)", False),
    ],
)
def test_a_loose_selector_is_recognised(selector, is_loose):
    assert bool(loose_selectors(f"@media print{{{selector}{{top:0}}}}")) == is_loose


def test_no_selector_passes_through_has_to_a_common_element(built):
    """Chromium pools these selectors. So one `:has() span` has every span under any `:has()` restyled."""
    (styles,) = built.glob("assets/cloakdice/site-*.css")
    assert loose_selectors(styles.read_text("utf-8")) == []
