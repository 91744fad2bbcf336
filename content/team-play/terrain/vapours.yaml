name: {en: Vapours, es: Vapores, fr: Vapeurs}
icon: fumes
reach: 2
occupant:
  passive:
    - give-cover: {who: self}
