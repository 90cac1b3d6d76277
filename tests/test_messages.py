"""Every message is whole, has the fields that it needs, and reaches the catalogue."""

import ast
import json
import re
from string import Formatter

import pytest
from babel.messages.catalog import Catalog

from tools.messages import CATALOGUES, ROOT, extract, faults, message_calls, read_catalogue, update

SUPPLIED = {"trn": {"count"}, "about": {"name"}, "about_seat": {"name"}}
MARKING = ("mark", "markn")


def fields_of(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def is_built(node):
    """Whether an expression makes up a text, which the catalogue therefore cannot hold."""
    match node:
        case ast.IfExp(body=one, orelse=other) | ast.BoolOp(values=[one, *_, other]):
            return any(isinstance(part, ast.Constant) or is_built(part) for part in (one, other))
        case ast.Call(func=ast.Attribute(attr="format" | "join" | "replace")):
            return True
    return isinstance(node, ast.JoinedStr | ast.BinOp)


def run_on_import(node):
    yield node
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        children = [node.args, *getattr(node, "decorator_list", ())]
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from run_on_import(child)


def bound_fields(tree):
    """The fields that a module's `about_seat` partials fill in."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign(
                targets=[ast.Name(id="about_seat") | ast.Attribute(attr="about_seat")],
                value=ast.Call(keywords=bound),
            ):
                yield from (keyword.arg for keyword in bound)


def faults_of(call, tree, early):
    if any(map(is_built, call.forms)):
        yield "built from pieces"
    elif not call.texts and call.function in (*MARKING, "about", "about_seat"):
        yield "not a literal"
    if call.function == "trc" and call.texts and call.contexts == [None]:
        yield "context is not a literal"
    if call.function not in MARKING and call.node in early:
        yield "translated on import"
    fields = [fields_of(text) for text in call.texts]
    used = set().union(*fields)
    if not all(field.isidentifier() for field in used):
        yield "unnamed field"
        return
    if any(form - {"count"} != used - {"count"} for form in fields):
        yield "plural has other fields"
    given = {keyword.arg for keyword in call.node.keywords} | SUPPLIED.get(call.function, set())
    if call.function == "about_seat":
        given.update(bound_fields(tree))
    if call.function not in MARKING and None not in given and used - given:
        yield "field not supplied"


def faults_in(source):
    tree = ast.parse(source)
    early = set(run_on_import(tree))
    calls = message_calls(tree)
    return [(call.node.lineno, fault) for call in calls for fault in faults_of(call, tree, early)]


def test_every_message_in_the_game_is_sound():
    found = [
        f"{path.relative_to(ROOT)}:{line}: {fault}"
        for path in (ROOT / "ghost_desktop").rglob("*.py")
        for line, fault in faults_in(path.read_bytes())
    ]
    assert found == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('lambda: tr(f"{n} days")', "built from pieces"),
        ('lambda: tr("Lost " + why)', "built from pieces"),
        ('lambda: trc("verb", "Play" if new else "Go on")', "built from pieces"),
        ('lambda: tr("{n} days".format(n=n))', "built from pieces"),
        ("lambda: setup.about(seat, ENDINGS[reason])", "not a literal"),
        ('lambda: trc(kind, "Play")', "context is not a literal"),
        ('mark("{} days")', "unnamed field"),
        ('lambda: tr("{seat.name} won.", seat=seat)', "unnamed field"),
        ('lambda: tr("{name} won.", who=who)', "field not supplied"),
        ('lambda: about_seat("{name} spelt {word}.")', "field not supplied"),
        (
            'lambda: trn("One by {name}", "{count} by them", n, name=name)',
            "plural has other fields",
        ),
        ('TITLE = tr("Words")', "translated on import"),
        ("class Page: titles = [tr(title) for title in TITLES]", "translated on import"),
        ('def show(title=tr("Words")): pass', "translated on import"),
    ],
)
def test_each_kind_of_fault_is_found(source, fault):
    assert faults_in(source) == [(1, fault)]


def test_the_window_formats_no_number_in_the_english_way():
    bare = [
        f"{path.name}:{node.lineno}"
        for path in (ROOT / "ghost_desktop/ui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.FormattedValue)
        and node.format_spec
        and re.search(r",|\.\d[f%]", ast.unparse(node.format_spec))
    ]
    assert bare == [], "Use messages.number."


def test_a_message_has_one_plural():
    plurals = {}
    for path in (ROOT / "ghost_desktop").rglob("*.py"):
        for call in message_calls(ast.parse(path.read_bytes())):
            if len(call.texts) == 2:
                plurals.setdefault(call.texts[0], set()).add(call.texts[1])
    assert {singular: forms for singular, forms in plurals.items() if len(forms) > 1} == {}


def test_each_kind_of_message_is_extracted(tmp_path):
    for folder in ("ghost_desktop", "resources/voices"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "resources/voices/wisp.json").write_text(json.dumps({"round": ["Boo!"]}))
    (tmp_path / "ghost_desktop/page.py").write_text(
        """
f"{tr('Words')}: {tr(title)}"
trn("{count} day", "{count} days", len(days), since=trc("month", "May"))
mark("Wisp"), markn("{count} left")
setup.about(seats.index("x", 1), "{name} won.")
about_seat("{name} lost.")
"""
    )
    assert {(message.context, message.id) for message in extract(tmp_path) if message.id} == {
        (None, "Words"),
        (None, ("{count} day", "{count} days")),
        ("month", "May"),
        (None, "Wisp"),
        (None, ("{count} left", "{count} left")),
        (None, "{name} won."),
        ("you", "{name} won."),
        (None, "{name} lost."),
        ("you", "{name} lost."),
        ("wisp", "Boo!"),
    }


@pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.stem)
def test_every_language_has_every_message(path):
    found = list(faults(read_catalogue(path), extract()))
    assert found == [], "Run `python -m tools.messages`, and translate what it lists."


def template_of(*messages):
    template = Catalog()
    for context, text in messages:
        template.add(text, context=context)
    return template


def test_an_update_keeps_translations_adds_what_is_new_and_drops_what_is_gone(tmp_path):
    path = tmp_path / "fr.po"
    update(path, template_of((None, "Words"), (None, "Gone")))
    path.write_text(path.read_text().replace('"Words"\nmsgstr ""', '"Words"\nmsgstr "Mots"'))
    template = template_of((None, "Words"), (None, ("{count} day", "{count} days")))
    update(path, template)
    text, catalogue = path.read_text(), read_catalogue(path)
    assert catalogue.get("Words").string == "Mots"
    assert list(faults(catalogue, template)) == ["missing: {count} day"]
    assert "Gone" not in text
    update(path, template)
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("context", "english", "spanish", "fault"),
    [
        (None, "{name} won.", "Ganó {name}.", None),
        ("you", "{name} won.", "Ganaste.", None),
        (None, ("{count} day", "{count} days"), ("Un día", "{count} días"), None),
        (None, "{name} won.", "", "missing"),
        (None, ("{count} day", "{count} days"), ("{count} día", ""), "missing"),
        (None, "{name} won.", "Ganaste.", "other fields"),
        (None, "{name} won.", "Ganó {nombre}.", "other fields"),
        (None, "{name} won.", "Ganó {name.", "other fields"),
        (None, "{n:,} words", "{n} palabras", "other fields"),
    ],
)
def test_a_translation_must_be_there_with_the_same_fields(context, english, spanish, fault):
    catalogue = Catalog()
    catalogue.add(english, spanish, context=context)
    found = faults(catalogue, template_of((context, english)))
    assert [each.partition(":")[0] for each in found] == ([fault] if fault else [])
