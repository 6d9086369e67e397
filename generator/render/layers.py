"""Many small pages are laid out one over another, and parted afterwards.

Each page costs WeasyPrint as much as a dozen boxes. So a template piles its pages up as translucent
elements, which a PDF holds as drawings of their own.
"""

from io import BytesIO

import pikepdf

from generator.render.merging import saved


def parted(content: bytes, count: int) -> bytes:
    """A PDF with a page for each of the `count` layers on the first page of `content`."""
    with pikepdf.open(BytesIO(content)) as pdf:
        pile = pdf.pages[0]
        names = [str(each.operands[0]) for each in pikepdf.parse_content_stream(pile, "Do")]
        layers = [pile.Resources.XObject[name] for name in names[-count:]]
        box = pikepdf.Rectangle(pile.mediabox)
        from_pixels = b"0.75 0 0 -0.75 0 %.4f cm\n" % box.height
        del pdf.pages[:]
        pdf.Root.Outlines = pikepdf.Dictionary()
        for layer in layers:
            page = pdf.add_blank_page(page_size=(box.width, box.height))
            page.Contents = pdf.make_stream(from_pixels + layer.read_bytes())
            page.Resources = layer.Resources
        return saved(pdf)
