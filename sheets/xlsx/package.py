"""The zip of XML parts behind .xlsx and .ods, unpacked within limits and patched part by part."""

import io
import posixpath
import zipfile
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache
from urllib.parse import unquote

from lxml import etree

from sheets.grid import RefusedFileError
from sheets.xlsx import limits
from sheets.xlsx.zipping import Packed, as_it_lies, packed, zipped

Element = etree._Element

# What reading a broken file can raise: from the zip, the XML, or a value that is out of place.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    etree.XMLSyntaxError,
    ArithmeticError,
    EOFError,
    LookupError,
    NotImplementedError,
    ValueError,
)

_ROW = b'<row r="'
_CONTENT = (b"<v", b"<is", b"<f", b"sheetData")


class Package:
    def __init__(self, content: bytes) -> None:
        if content.count(b"PK\x01\x02") > limits.MOST_PARTS:
            raise RefusedFileError("too-complex")
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        entries = [each for each in self._zip.infolist() if not each.filename.endswith("/")]
        if any(each.flag_bits & 1 for each in entries):
            raise RefusedFileError("password")
        if any(each.compress_type not in (0, zipfile.ZIP_DEFLATED) for each in entries):
            raise RefusedFileError("damaged")
        if sum(each.compress_size for each in entries) > len(content):  # they overlap
            raise RefusedFileError("damaged")
        if sum(each.file_size for each in entries) > limits.LARGEST_UNPACKED:
            limit = limits.LARGEST_UNPACKED // limits.MEGABYTE
            raise RefusedFileError("too-large-unpacked", limit=limit)
        self._entries = {_key(each.filename): each for each in entries}
        self._written: dict[str, tuple[str, Element | bytes]] = {}
        self._content = content
        self._sound: set[str] = set()  # the parts that are known to unpack without fault
        self._relations: dict[str, Element] = {}
        self._bytes_read = self._nodes_read = 0

    def __contains__(self, part: str) -> bool:
        return _key(part) in self._entries or _key(part) in self._written

    def names(self) -> list[str]:
        """Returns the names of the parts that came in the file."""
        return [each.filename for each in self._entries.values()]

    def read(self, part: str) -> bytes:
        """Returns a part's bytes, without long runs of rows that hold only formatting."""
        kept = []
        for block in self._blocks(part):
            if block.startswith(_ROW) and not any(tag in block for tag in _CONTENT):
                continue
            self._bytes_read += len(block)
            if self._bytes_read > limits.LARGEST_XML:
                raise RefusedFileError("too-complex")
            kept.append(block)
        return b"".join(kept)

    def _blocks(self, part: str) -> Iterator[bytes]:
        """Yields about a megabyte at a time, cut between rows where the part has any."""
        rest = b""
        with self._zip.open(self._entries[_key(part)]) as stream:
            while chunk := stream.read(limits.MEGABYTE):
                block = rest + chunk
                cut = block.rfind(_ROW) if len(chunk) == limits.MEGABYTE else -1
                block, rest = (block[:cut], block[cut:]) if cut > 0 else (block, b"")
                yield block
        self._sound.add(_key(part))
        yield rest

    def xml(self, part: str, lenient: bool = False) -> Element:
        written = self._written.get(_key(part))
        data = written[1] if written else self.read(part)
        if not isinstance(data, bytes):
            return data
        nodes = data.count(b"<") + data.count(b"=")
        self._nodes_read += nodes
        if nodes > limits.MOST_NODES_IN_A_PART or self._nodes_read > limits.MOST_NODES:
            raise RefusedFileError("too-complex")
        if lenient:  # Excel writes the drawings of notes as loosely as HTML
            data = data.replace(b"<br>", b"<br/>")
        parser = etree.XMLParser(
            resolve_entities=False, recover=lenient, remove_comments=True, remove_pis=True
        )
        root: Element | None = etree.fromstring(data, parser)
        if root is None or root.getroottree().docinfo.internalDTD is not None:
            raise RefusedFileError("damaged")
        return root

    def edit(self, part: str, lenient: bool = False) -> Element:
        """The part as a tree whose changes are saved."""
        self.put(part, root := self.xml(part, lenient))
        return root

    def put(self, part: str, root: Element | bytes) -> None:
        self._written[_key(part)] = (part, root)

    def remove(self, part: str) -> None:
        self._entries.pop(_key(part), None)
        self._written.pop(_key(part), None)

    def related(self, part: str) -> list[tuple[str, str, str]]:
        """The id, kind and name of each part that this one refers to."""
        if (name := relations_of(part)) not in self:
            return []
        if name not in self._relations or _key(name) in self._written:
            self._relations[name] = self.xml(name)
        return [
            (each.get("Id", ""), each.get("Type", "").rpartition("/")[2], target_of(part, each))
            for each in self._relations[name]
            if each.get("TargetMode") != "External"
        ]

    def addresses(self, part: str) -> dict[str, str]:
        """Returns the targets outside the package that this part refers to, by id."""
        listed = self.xml(name) if (name := relations_of(part)) in self else ()
        external = (each for each in listed if each.get("TargetMode") == "External")
        return {each.get("Id", ""): each.get("Target", "") for each in external}

    def first_related(self, part: str, kind: str) -> str | None:
        found = (name for _id, each, name in self.related(part) if each == kind and name in self)
        return next(found, None)

    def parts(self) -> dict[str, Packed]:
        return dict(map(self._packed, self._entries | self._written))

    def _packed(self, key: str) -> tuple[str, Packed]:
        if key in self._written:
            name, part = self._written[key]
            if not isinstance(part, bytes):
                declared = not key.endswith(".vml")
                part = etree.tostring(part, encoding="UTF-8", xml_declaration=declared)
            return name, packed(part)
        entry = self._entries[key]
        if key not in self._sound:
            deque(self._blocks(entry.filename), maxlen=0)  # raises if it is damaged
        return entry.filename, as_it_lies(self._content, entry)

    def saved(self, sound: Iterable[str] = ()) -> bytes:
        """`sound` names parts that need not be unpacked to see whether they are damaged."""
        self._sound.update(map(_key, sound))
        return zipped(self.parts())


@lru_cache(maxsize=256)
def _key(part: str) -> str:
    return unquote(part).replace("\\", "/").lstrip("/").lower()


def relations_of(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def target_of(part: str, relation: Element) -> str:
    path = posixpath.join("/", posixpath.dirname(part), relation.get("Target", ""))
    return posixpath.normpath(path).lstrip("/")


def namespace(element: Element) -> str:
    """Returns the element's namespace in braces, ready to put before a tag."""
    tag = str(element.tag)
    return tag[: tag.find("}") + 1]


def drop(element: Element) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)
