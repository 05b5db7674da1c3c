"""Short cuts through htpy for the browser, where its general code is most of the time that a frame takes.

Nothing is escaped here. htpy writes every attribute and markupsafe escapes all text, and their answers are remembered.
Only the commonest types of child are walked here; the rest go to htpy. A test holds the output equal to htpy's own.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from types import GeneratorType
from typing import Any

from htpy import BaseElement, Element, Fragment, VoidElement
from htpy._attributes import attrs_string, id_class_names_from_css_str
from htpy._elements import _python_to_html_name
from htpy._render_sync import iter_chunks_node
from markupsafe import Markup, escape

REMEMBERED = 4096
"""How many attributes, and how many texts, are kept. One frame has far fewer that differ."""

_shorthand = lru_cache(REMEMBERED)(id_class_names_from_css_str)
_attribute_name = cache(_python_to_html_name)
_text = lru_cache(REMEMBERED)(escape)


@lru_cache(REMEMBERED)
def _attribute(name: str, value: str | int) -> str:
    return attrs_string({name: value})


def _classes(items: list[Any]) -> str:
    names = []
    for item in items:
        if type(item) is dict:
            names += [str(name) for name, wanted in item.items() if wanted]
        elif item:
            names.append(str(item))
    return " ".join(names)


def _with_attributes(element: Any, /, *given: Any, **named: Any) -> Any:
    attributes: dict[str, Any] = {}
    for each in given:
        attributes.update(_shorthand(each) if isinstance(each, str) else each)
    for name, value in named.items():
        attributes[_attribute_name(name)] = value
    text = ""
    for name, value in attributes.items():
        if name == "class" and type(value) is list:
            value = _classes(value)
        if type(value) is str or type(value) is int:
            text += _attribute(name, value)
        elif value is not None and value is not False:
            text += attrs_string({name: value})
    return type(element)(element._name, text, element._children)


def _with_children(element: Any, children: Any) -> Any:
    return type(element)(element._name, element._attrs, children)


def _write(node: Any, out: Callable[[str], None]) -> None:
    kind = type(node)
    if kind is Element:
        out(f"<{node._name}{node._attrs}>")
        _write(node._children, out)
        out(f"</{node._name}>")
    elif kind is list or kind is tuple or kind is GeneratorType:
        for child in node:
            _write(child, out)
    elif kind is str:
        out(_text(node))
    elif kind is int:
        out(str(node))
    elif kind is VoidElement:
        out(f"<{node._name}{node._attrs}>")
    elif kind is Fragment:
        _write(node._node, out)
    elif node is not None and kind is not bool:
        out("".join(iter_chunks_node(node, None)))


def _render(node: Any) -> Markup:
    chunks: list[str] = []
    _write(node, chunks.append)
    return Markup("".join(chunks))


def install(replace: Callable[[Any, str, Any], None] = setattr) -> None:
    replace(BaseElement, "__call__", _with_attributes)
    replace(Element, "__getitem__", _with_children)
    for kind in (BaseElement, Fragment):
        replace(kind, "__str__", _render)
