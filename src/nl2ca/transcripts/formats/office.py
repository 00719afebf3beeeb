"""Word and PDF files as plain text, with headings and list items marked as in Markdown."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from nl2ca.errors import InputError
from nl2ca.support.files import StrPath, read_bytes
from nl2ca.support.tables import check_unpacked_size
from nl2ca.transcripts.formats.script import speakers_first

MAX_OFFICE_BYTES = 300_000_000  # pictures make them much larger than their text
MAX_XML_BYTES = 50_000_000  # thousands of pages; parsed, it takes twenty times as much memory
MAX_PAGES = 10_000

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_CHARACTERS = {_W + "tab": "\t", _W + "br": "\n", _W + "cr": "\n", _W + "noBreakHyphen": "-"}
# Tracked deletions, formatting, and the second copy that Word keeps of each text box.
_UNREAD = {
    _W + "del",
    _W + "moveFrom",
    _W + "pPr",
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\0": "", "\x7f": "•"})

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # or it prints each flaw that it repairs


def read_docx(path: StrPath) -> str:
    """The body as it reads with all changes accepted. python-docx's own `text` leaves out tracked insertions."""
    import docx

    data = read_bytes(path, MAX_OFFICE_BYTES)
    check_unpacked_size(path, MAX_OFFICE_BYTES)
    check_unpacked_size(path, MAX_XML_BYTES, ".xml")
    try:
        document = docx.Document(BytesIO(data))
        styles = {style.style_id: (style.name or "").lower() for style in document.styles}
        return "\n\n".join(filter(str.strip, _blocks(document.element.body, styles)))
    except Exception as error:  # a damaged file fails in the zip, XML or Word layer, each in its own way
        raise InputError(path, "this is not a readable Word file; it is damaged or has a password") from error


def _blocks(parent: Any, styles: dict[str, str]) -> Iterator[str]:
    carried = ""
    for element in parent:
        if element.tag == _W + "p":
            text, carried = carried + _text(element), ""
            ends_deleted = element.xpath("w:pPr/w:rPr/w:del") and element.xpath("following-sibling::w:*[1][self::w:p]")
            if ends_deleted:  # so it runs on into the next
                carried = text.removesuffix("\n")
            elif text.strip():
                yield _marker(element, styles) + text.strip()
        elif element.tag == _W + "tbl":
            rows = [
                ["\n".join(_blocks(cell, styles)) for cell in row.xpath("w:tc | w:sdt/*/w:tc")]
                for row in element.xpath("w:tr | w:sdt/*/w:tr | w:customXml/w:tr")
            ]
            yield from ("\t".join(filter(None, cells)) for cells in speakers_first(rows))
        elif element.tag not in _UNREAD:
            yield from _blocks(element, styles)


def _text(element: Any) -> str:
    if element.tag in _UNREAD:
        return ""
    if element.tag == _W + "t":
        return element.text or ""
    return _CHARACTERS.get(element.tag, "") + "".join(map(_text, element)) + "\n" * (element.tag == _W + "p")


def _marker(paragraph: Any, styles: dict[str, str]) -> str:
    style = styles.get(paragraph.style, "")
    if style.startswith(("heading", "title")):
        return "# "
    if level := paragraph.xpath("w:pPr/w:numPr[w:numId/@w:val != '0']/w:ilvl/@w:val"):
        return "  " * min(int(level[0]), 9) + "• "
    listed = re.fullmatch(r"list (?:bullet|number) ?(\d?)", style)
    return "  " * (int(listed[1] or 1) - 1) + "• " if listed else ""


def read_pdf(path: StrPath) -> str:
    from pypdf import PdfReader

    data = read_bytes(path, MAX_OFFICE_BYTES)
    try:
        if len(stored := PdfReader(BytesIO(data)).pages) > MAX_PAGES:
            raise InputError(path, f"it has more than the limit of {MAX_PAGES:,} pages")
        pages = [page.extract_text().translate(_LIGATURES).strip() for page in stored]
    except InputError:
        raise
    except Exception as error:  # on a damaged file pypdf raises many kinds besides its own
        raise InputError(path, "this is not a readable PDF; it is damaged, or needs a password to open") from error
    if 2 * sum(map(bool, pages)) <= len(pages) - 1 or not any(pages):
        raise InputError(
            path, "this PDF has pages without text, as a scan does; run text recognition (OCR) on it first"
        )
    text = "\n".join(_without_margins([page.splitlines() for page in pages if page]))
    return re.sub(r"(?<=[a-z])[-\xad]\n([a-z]+\S*) ?", r"\1\n", text).replace("\n\n", "\n")


def _without_margins(pages: list[list[str]]) -> Iterator[str]:
    """Drop page numbers and running heads, which would land in the middle of a sentence."""

    def shape(line: str) -> str:
        return re.sub(r"\d+", "0", line.strip())

    edges = Counter(edge for lines in pages for edge in {shape(line) for line in lines[:2] + lines[-2:]})
    inside = {shape(line) for lines in pages for line in lines[2:-2]}
    margins = {edge for edge, count in edges.items() if count > max(1, len(pages) / 2) and edge[-1:] not in ".?!"}
    margins -= inside
    for lines in pages:
        yield from (line for line in lines if shape(line) not in margins)
