"""Encodings, JSON, workbooks and flashcards."""

import io
import json
import zipfile

import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.reader import files, read_word_list

TABLE = [
    ["Week 3"],
    ["word", "count", "meaning"],
    ["café", 5, "a small\nbar"],
    ["ghost", 9, "a spirit"],
]
OFFICE = "http://schemas.openxmlformats.org"


def packed(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx(*sheets, extra="", shared="word"):
    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    members, listed, links = {}, "", ""
    for n, rows in enumerate(sheets, 1):
        body = ""
        for y, row in enumerate(rows, 2):
            cells = (cell(f"{x}{y}", value) for x, value in zip("BCD", row, strict=False))
            body += f'<row r="{y}">{"".join(cells)}</row>'
        members[f"xl/worksheets/{n}.xml"] = (
            f"<worksheet><sheetData>{body}{extra}</sheetData></worksheet>"
        )
        listed += f'<sheet name="Sheet {n}" sheetId="{n}" r:id="r{n}"/>'
        kind = f"{OFFICE}/officeDocument/2006/relationships/worksheet"
        links += f'<Relationship Id="r{n}" Type="{kind}" Target="worksheets/{n}.xml"/>'
    space = f"{OFFICE}/officeDocument/2006/relationships"
    root = f'<Relationship Id="r" Type="{space}/officeDocument" Target="xl/workbook.xml"/>'
    members["_rels/.rels"] = f"<Relationships>{root}</Relationships>"
    members["xl/workbook.xml"] = f'<workbook xmlns:r="{space}"><sheets>{listed}</sheets></workbook>'
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    members["xl/sharedStrings.xml"] = f"<sst><si><t>{shared}</t></si></sst>"
    members["xl/styles.xml"] = (  # Style 1 is a date, and style 2 a duration.
        '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="46"/></cellXfs>'
        "</styleSheet>"
    )
    return packed(members)


def ods(rows, repeat=1):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        start = (
            f'table:table-cell table:number-columns-repeated="{repeat}" office:value-type={kind}'
        )
        return f"<{start}><text:p>{value}</text:p></table:table-cell>"

    start = f'table:table-row table:number-rows-repeated="{repeat}"'
    body = "".join(f"<{start}>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    table = f'<table:table table:name="Words">{body}</table:table>'
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("слово чайник", "cp1251"),
        ("слово чайник дорога", "koi8-r"),
        ("θάλασσα ήλιος σπίτι", "cp1253"),
        ("żółw księżyc śnieg miłość", "iso8859-2"),
        ("żółw księżyc śnieg miłość", "cp1250"),
        ("ışık kapı güneş çocuğu", "cp1254"),
        ("crème élève fenêtre", "cp1252"),
    ],
)
def test_old_code_pages_are_read_and_named(read, text, encoding):
    lines = "\r\n".join(text.split())
    reading = read(lines.encode(encoding) + b"\x1a")
    assert reading.wordlist == read(lines).wordlist
    assert reading.report.encoding == encoding


def test_the_player_can_choose_the_encoding(read):
    assert read("čebela".encode("cp1250"), encoding="cp1250").wordlist.words() == ["čebela"]
    assert read("čebela".encode("cp1250"), encoding="cp1252").wordlist.words() == ["èebela"]


def test_pasted_text():
    assert read_word_list("Week 3:\nghost, café, zebra".encode()).report.word_count == 3
    email = b"Hi all,\nplease learn these: because, friend, school.\nThanks"
    assert {"because", "friend", "school"} <= set(read_word_list(email).wordlist.words())


@pytest.mark.parametrize(
    "value",
    [
        ["ghost", "café", None],
        {"ghost": 1, "café": 1},
        {"café": 2, "ghost": 9},
        {"ghost": ["a spirit"], "café": ["a bar"]},
        {"title": "Week 3", "words": ["ghost", "café"]},
        [{"id": 1, "word": "café", "count": 2}, {"id": 2, "word": "ghost", "count": 9}],
        [{"id": 1}, {"id": 2, "word": "ghost"}, {"id": 3, "word": "café"}],
        [["café", 2], ["ghost", 9]],
    ],
)
def test_json(read, value):
    assert read(json.dumps(value, indent=1), "list.json").wordlist.words() == ["ghost", "café"]


@pytest.mark.parametrize("wrapping", ["```json\n{}\n```", "// week 3\n\n{}"])
def test_json_as_people_paste_it(read, wrapping):
    assert read(wrapping.format('["ghost", "café"]')).wordlist.words() == ["ghost", "café"]


def test_true_and_false_are_words(read):
    assert read('["ghost", true, false]').wordlist.words() == ["ghost", "true", "false"]


def test_json_values_are_definitions(read):
    assert read('{"ghost": "a\\nspirit \\ud800"}').definitions == {"ghost": "a spirit"}


@pytest.mark.parametrize(
    "workbook", [xlsx([], TABLE, [["other"]]), ods(TABLE)], ids=["xlsx", "ods"]
)
def test_workbooks(read, workbook):
    reading = read(workbook, "book")
    assert reading.wordlist.words() == ["ghost", "café"]
    assert reading.definitions == {"ghost": "a spirit", "café": "a small bar"}
    assert reading.report.encoding is None


def test_the_sheet_that_was_read_is_named(read):
    report = read(xlsx([], TABLE, TABLE)).report
    assert (report.parts, report.part) == (("Sheet 2", "Sheet 3"), "Sheet 2")
    assert "only “Sheet 2” was read" in report.notes[0]


def test_a_workbook_keeps_to_the_limits(read, monkeypatch):
    far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    for workbook in (xlsx(TABLE, extra=far), ods([["ghost"]], repeat=9000)):
        with pytest.raises(GhostError, match="too many cells"):
            read(workbook)
    monkeypatch.setattr(files, "MAX_BYTES", 10_000)
    with pytest.raises(GhostError, match="unpacks to over 50 MB"):
        read(xlsx(TABLE, extra=" " * 20_000))


def test_a_workbook_is_measured_by_what_it_unfolds_to(read):
    shared = "".join(f'<row r="{n}"><c r="A{n}" t="s"><v>0</v></c></row>' for n in range(1, 501))
    for workbook, cause in (
        (ods([["ghost"]], repeat=1500), "over 2 million words"),
        (ods([["ghost" * 2000]], repeat=100), "over 50 MB"),
        (xlsx([], extra=shared, shared="a" * 101_000), "over 50 MB"),
        (xlsx(TABLE, extra='<row r="1048576"><c r="Z1048576"><v>1</v></c></row>'), "many cells"),
    ):
        with pytest.raises(GhostError, match=cause):
            read(workbook)


@pytest.mark.parametrize("cell", ['s="1"><v>-1e300</v>', 's="2"><v>1e10</v>'])
def test_an_impossible_date_or_duration_is_refused(read, cell):
    with pytest.raises(GhostError, match="cannot be read as a workbook"):
        read(xlsx(TABLE, extra=f'<row r="9"><c r="B9" {cell}</c></row>'))


def test_ankis_own_columns_are_not_words(read):
    top = "#separator:tab\n#html:false\n#notetype column:1\n#deck column:2\n#tags column:5\n"
    cards = (
        "Basic (typed)\tFrench\tlaver (se)\tto wash\tverb\nBasic (typed)\tFood\tpomme\tapple\t\n"
    )
    assert read(top + cards).definitions == {"laver": "to wash", "pomme": "apple"}


@pytest.mark.parametrize("pattern", ["{} [qch]", "{} [qch]\tto do so", "{} (qch)\tto do so"])
def test_a_note_after_every_word(read, pattern):
    words = ["laver", "aider", "danser"]
    assert read("\n".join(map(pattern.format, words))).wordlist.words() == words


@pytest.mark.parametrize("meaning", ["\n".join(["line"] * 40), "a sign\n# like this", "a\n\n- b"])
def test_a_quoted_cell_of_many_lines_is_whole(read, meaning):
    reading = read(f'word,definition\nghost,"{meaning}"\napple,a fruit\n', "list.csv")
    assert reading.definitions == {"ghost": " ".join(meaning.split()), "apple": "a fruit"}
