"""The peer's job, run by its own Python: the cards of cards.csv, nine to an A4 sheet, as cards.pdf.

It has the same words and icons to set as hexadome, already worded. It is spared the artwork, the
embedded fonts, the fitting of text, the checks and the reference booklet.
"""

from protograf import Card, Create, Data, Deck, Save, T, rectangle, text

DARK, STRONG, PAPER = "#161d27", "#3d5a7a", "#f6f8fb"

Create(filename="cards.pdf", paper="A4", units="mm", margin_left=10, margin_top=16, margin=9)
Data(filename="cards.csv")
Deck(width=63, height=88, fill=DARK, stroke="grey", grid_marks=True)
Card(
    "all",
    rectangle(x=0, y=11, width=63, height=42, fill=STRONG, stroke=STRONG),
    rectangle(x=3, y=57, width=57, height=25, fill=PAPER, stroke=PAPER),
    text(text=T("{{ title }}"), x=4, y=8, align="left", font_size=15, stroke="white"),
    text(text=T("{{ timing }}"), x=31.5, y=51, font_size=8.5, stroke="white"),
    text(
        text=T("{{ rules }}<br><i>{{ flavor }}</i>"),
        html=True,
        x=5,
        y=58,
        width=53,
        height=23,
        font_size=8,
        stroke=DARK,
    ),
    text(text=T("{{ footer }}"), x=4, y=85.5, align="left", font_size=6.5, stroke="white"),
)
Save()
