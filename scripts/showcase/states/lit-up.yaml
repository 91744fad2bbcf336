name: {en: Lit Up, es: Iluminado, fr: Éclairé}
red:
  passive:
    - deny-cover: {who: self}
    - modify: {who: self, attribute: initiative, by: -2}
blue:
  passive:
    - modify: {who: self, attribute: initiative, by: -1}
icon: art/lantern.svg
