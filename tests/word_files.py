"""Makes small Word documents."""

from xml.sax.saxutils import escape

from tests.office_files import zipped

_NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraphs(text):
    return "".join(f"<w:p>{run(line)}</w:p>" for line in text.split("\n"))


def table(rows):
    def cell(held):
        return f"<w:tc>{paragraphs('' if held is None else str(held))}</w:tc>"

    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"


def part(name, xml):
    return f"<w:{name} {_NAMESPACES}>{xml}</w:{name}>"


def docx(body, **parts):
    document = part("document", f"<w:body>{body}</w:body>")
    return zipped({"word/document.xml": document} | {f"word/{name}.xml": xml for name, xml in parts.items()})
