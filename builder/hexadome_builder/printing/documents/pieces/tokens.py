"""tokens.pdf: everything that is cut out and goes on the board or on a card."""

from hexadome_builder.printing.documents.layout.artwork import print_sheets
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.packing import Group, pack_sheets
from hexadome_builder.printing.documents.pieces.markers import counters, hex_tokens
from hexadome_builder.printing.documents.pieces.mission_tokens import mission_tokens
from hexadome_builder.printing.documents.pieces.standees import standees
from hexadome_builder.printing.documents.pieces.state_tokens import state_tokens


def tokens(job: Job) -> bytes | None:
    groups = [
        Group(state_tokens(job), "doc-cut-states"),
        Group(counters(job) if job.inventory.is_base_game else [], "doc-cut-counters"),
        Group(hex_tokens(job), "doc-cut-hexes", gap=1),
        *mission_tokens(job),
        Group(standees(job), "doc-cut-standees"),
    ]
    sheets = pack_sheets(job, groups, job.paper)
    return print_sheets(job, job.title("tokens"), sheets) if sheets else None
