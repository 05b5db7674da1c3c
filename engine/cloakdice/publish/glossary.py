"""Explains a game's terms where its pages use them. The terms are the definition list in its `glossary.md`."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from cloakdice.publish.rule_index import QUESTION

_PROSE = ("p", "li", "dd")


def entries(markdown: str) -> dict[str, str]:
    """Each spelling of each term, in lower case, with its meaning as plain text. `A / B` gives two spellings."""
    meanings: dict[str, str] = {}
    for terms, meaning in QUESTION.findall(markdown):
        plain = " ".join(re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", meaning).replace("*", "").split())
        meanings |= {term.strip().lower(): plain for term in terms.split(" / ")}
    return meanings


def explain_terms(root: Element, meanings: Mapping[str, str]) -> None:
    """Marks the first use of each term under each main heading."""
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, sorted(meanings, key=len, reverse=True)))})s?\b", re.IGNORECASE)
    explained: set[str] = set()

    def split(text: str) -> tuple[str, Element | None]:
        for found in pattern.finditer(text):
            meaning = meanings[found[1].lower()]
            if meaning not in explained:
                explained.add(meaning)
                term = Element("span", {"class": "cd-term", "tabindex": "0", "data-means": meaning})
                term.text, term.tail = found[0], text[found.end() :]
                return text[: found.start()], term
        return text, None

    for block in list(root.iter()):
        if block.tag == "h2":
            explained.clear()
        elif block.tag in _PROSE:
            block.text, term = split(block.text or "")
            if term is not None:
                block.insert(0, term)
            index = 0
            while index < len(block):
                block[index].tail, term = split(block[index].tail or "")
                index += 1
                if term is not None:
                    block.insert(index, term)
