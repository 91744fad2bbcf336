name: Sol Dorado
subtitle: {en: The people’s champion, es: El campeón del pueblo, fr: Le champion du peuple}
number: NS06
colour: "#F2B51D"
art: art/sol.svg
initiative: 4
speed: 4
energy: 5
health: 5
defense: [green, blue, block]
brawn: [red, orange]
agility: [yellow]

attacks:
  sunset-slam:
    name: {en: Sunset Slam, es: Plancha del ocaso, fr: Prise du couchant}
    cost: 3
    dice: [red, orange, orange]
    range: 1
    switches:
      - spend: [special]
        do:
          - impose: {state: stunned, who: target}
actions:
  showboat:
    name: {en: Showboat, es: Fanfarronear, fr: Fanfaronnade}
    cost: 1
    dice: [yellow, yellow]
    range: 1-4
    on-success:
      - impose: {state: taunted, who: target}
skills:
  roar:
    name: {en: Roar of the Crowd, es: Clamor del público, fr: Clameur de la foule}
    when: my-activation-starts
    may:
      - heal: {who: self, amount: 1}
  unmasked:
    name: {en: Unmasked, es: Sin máscara, fr: Démasqué}
    when: my-activation-ends
    may:
      - flip: {who: self}

reverse:
  name: El Ocaso
  subtitle: {en: Nothing left to hide, es: Nada que ocultar, fr: Plus rien à cacher}
  colour: "#8E1B2C"
  art: art/sol-unmasked.svg
  initiative: 6
  speed: 5
  energy: 5
  health: 3
  defense: [blue]
  brawn: [red, orange]
  agility: [orange, yellow]
  flavor:
    en: The mask was there for *your* safety.
    es: La máscara era por *tu* seguridad.
    fr: Le masque, c’était pour *votre* sécurité.
  attacks:
    grudge:
      name: {en: Grudge Match, es: Revancha, fr: Revanche}
      cost: 2
      dice: [red, red]
      range: 1
      switches:
        - spend: [special, special]
          do:
            - damage: {who: target, amount: 1}
