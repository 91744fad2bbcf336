name: {en: Vapours, es: Vapores, fr: Vapeurs}
reach: 2
occupant:
  passive:
    - give-cover: {who: self}
