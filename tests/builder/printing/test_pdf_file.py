"""What is written an object at a time is what qpdf reads back."""

from decimal import Decimal
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, String

from builder.printing.workshop import Workshop
from hexadome_builder.printing.pdf import pdf_file
from hexadome_builder.printing.pdf.pdf_file import PdfFile


def test_awkward_objects_are_copied_as_they_are(monkeypatch) -> None:
    monkeypatch.setattr(pdf_file, "_BYTES_IN_MEMORY", 100)
    source = pikepdf.new()
    stream = source.make_stream(b"endstream\n\0\xff", Note=String("1 0 R (é\\"))
    shared = source.make_indirect(Array([stream, True, None, Decimal("0.000125"), -3]))
    odd = source.make_indirect(Dictionary({"/A b#": shared, "/Again": Array([shared])}))
    stream.Parent = odd

    file, output = PdfFile(), BytesIO()
    pages = file.put({"/Type": Name.Pages, "/Kids": [], "/Count": 0})
    root = file.put({"/Type": Name.Catalog, "/Pages": pages, "/Odd": file.copy(odd, {})})
    file.save(output, root, file.put({"/Title": String("Ñandú ✓")}))

    with pikepdf.open(output, attempt_recovery=False) as read:
        copy = read.Root.Odd["/A b#"]
        assert read.Root.Odd.Again[0].objgen == copy.objgen
        assert list(copy)[1:] == [True, None, Decimal("0.000125"), -3]
        assert (copy[0].read_bytes(), copy[0].Note) == (b"endstream\n\0\xff", "1 0 R (é\\")
        assert copy[0].Parent.objgen == read.Root.Odd.objgen
        assert (read.docinfo.Title, read.get_warnings()) == ("Ñandú ✓", [])


def test_printed_sheets_need_no_repair(shop: Workshop) -> None:
    with pikepdf.open(BytesIO(shop.print(backs="long-edge").bytes), attempt_recovery=False) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert all(stream.read_bytes() for stream in streams)
        assert (len(pdf.pages), pdf.get_warnings()) == (6, [])
