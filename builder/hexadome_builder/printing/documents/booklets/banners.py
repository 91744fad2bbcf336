"""The picture under a booklet's title, painted as the cards' are."""

from io import BytesIO

import pikepdf

from hexadome_builder.printing.base.options import POINTS_PER_MM, Box, Size
from hexadome_builder.printing.cards import scenery
from hexadome_builder.printing.cards.faces import Emblem, Look
from hexadome_builder.printing.documents.layout.artwork import fitted_size
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.pdf.canvas import Canvas, corners

_HEIGHT = 52


class Banner:
    def __init__(self, job: Job, tabletop: bool) -> None:
        self._job, self._tabletop = job, tabletop
        self.box = Box(*job.text_area[:3], _HEIGHT * job.scale)
        self.room = Size(self.box.width * 0.62, self.box.height * 0.52)
        """For the pack's name."""
        self.name_size = fitted_size(job.name, self.room, "title", 38 * job.scale)

    def painted_on(self, pdf: bytes) -> bytes:
        """Under the text of the first page."""
        canvas, page_height = Canvas(), self._job.paper.height * POINTS_PER_MM
        with canvas.transformed((POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, page_height)):
            self._paint(canvas)
        output = BytesIO()
        with pikepdf.open(BytesIO(pdf)) as document:
            document.pages[0].contents_add(bytes(canvas) + b"\n", prepend=True)
            document.save(output, deterministic_id=True)
        return output.getvalue()

    def _paint(self, canvas: Canvas) -> None:
        job, box, palette = self._job, self.box, self._job.palette
        centre, radius = (box.right - box.height * 0.58, box.centre[1]), box.height * 0.38
        if job.low_ink:
            canvas.polygon(corners(box), stroke=palette.strong, width=0.4)
        else:
            canvas.polygon(corners(box), palette.deep)
        if self._tabletop:
            emblem, reach = Emblem("target", ""), box.height
            area = Box(box.right - box.height * 1.16, box.y, box.height * 1.16, box.height)
        else:
            emblem = Emblem(
                "arena" if job.inventory.is_base_game else "rosette", job.pack.manifest.id
            )
            area, reach = box.grown(-0.4), box.height * 0.95
        look = Look(palette.strong, emblem, squared=self._tabletop)
        if not job.low_ink:
            scenery.paint_field(canvas, area, centre, reach, look, palette)
        scenery.paint_badge(canvas, centre, radius, look, palette, job.low_ink)
