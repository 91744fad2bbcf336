# The checklist of `hexadome kit`, and the names on a Tabletop Simulator table.

doc-kit: Game kit
kit-checklist: Checklist
kit-printing: "Sheets in all: {count}. Print at actual size, never “fit to page”. {@kit-printing-sides}"
kit-printing-sides:
  long: Print the whole file two-sided, flipped on the long edge. What needs one side has a blank back.
  short: Print the whole file two-sided, flipped on the short edge. What needs one side has a blank back.
  else: Print the whole file one-sided.
kit-pages: Pages
kit-sheets: Sheets
kit-sides: Printed
kit-sided: {both: Two-sided, else: One-sided}
kit-player: "Side {side}<, player {seat}>: {team}"
kit-shared-cards: Cards for everyone
kit-part-rules:
  term: Scenario and rules
  else: Keep these beside the board.
kit-part-score:
  term: Score sheet
  else: Print it again for each game.
kit-part-cards:
  term: Cards
  else: "Cards: {count}. {@kit-cutting}{@kit-sharing}"
kit-cutting: {fold: "Fold and glue, then cut.", else: "Cut any dashed line first."}
kit-sharing: {shares: " A shared sheet names its owners in order.", else: ""}
kit-part-tokens:
  term: Tokens and standees
  else: On thick paper. The sheets say how to fold them.
kit-part-panel:
  term: Control panels
  else: One for each side.
kit-part-dice:
  term: Dice stickers
  else: On sticky paper.
kit-part-board:
  term: Board
  else: The first page shows how the sheets join.
kit-teams: Teams
kit-first-hand: "Each player shuffles their tactics and draws {opening-hand}. Once, you may shuffle that hand back and draw a new one."
kit-bring: What to bring
kit-bring-board: "The {board} board. To print it: --add board"
kit-bring-dice:
  blank: "Blank 16~mm dice for the stickers: {count} for each of {dice}."
  else: "Dice: {count} each of {dice}. To print stickers: --add dice"
kit-bring-panels: "A control panel for each side, or room for a row of cards. To print them: --add panel"
kit-bring-plain-dice: "Numbered dice with this many sides: {sides}."
kit-bring-sleeves: Opaque sleeves and spare cards, so that tactics and initiative cards look alike from behind.
kit-bring-tools: Scissors, glue and a pencil.
kit-from-boxes: "From your own boxes:"
kit-mission-tokens: The mission’s markers and tokens
kit-roll-again: Roll again
