# Take back your revealed initiative card, put it last in your order, and reveal your next one.
name: Fashionably Late
character: diva
when: my-initiative-revealed
do:
  - reorder: {cards: revealed}
