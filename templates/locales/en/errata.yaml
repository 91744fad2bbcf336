# What `hexadome diff` tells players. A field with no `errata-field-` message goes by its key.
errata-title: "Changes to {pack}"
errata-versions: "From version {old} to {new}."
errata-same-version: "The cards have changed, but both versions are numbered {version}. Raise the version in pack.yaml."
errata-replaces: Published cards that it replaces
errata-published: As published
errata-none: Nothing has changed for players.
errata-entry: "{label}: {value}"
errata-added: New
errata-removed: Removed
errata-was: Was
errata-now: Now
errata-nothing: (nothing)
errata-affects: This also affects
errata-other-languages: Texts have also changed in
errata-examples: Rule examples that have changed
errata-picture: The picture has changed.
errata-as-printed: As printed
errata-as-played: As played
errata-field-name: Name
errata-field-number: Number
errata-field-health: Health
errata-field-switches: Switches
errata-field-cost: Cost
errata-field-dice: Dice
errata-field-range: Range
errata-field-type: Type
errata-field-when: When to play it
errata-field-effect: Effect
errata-field-character: Character
errata-field-characters: Characters
errata-field-copies: Copies
errata-field-flavor: Flavour text
errata-field-colour: Colour
errata-field-terrain: Terrain
errata-field-board: Board
errata-field-blocked: Blocked hexes
errata-field-faces: Faces
errata-field-radius: Radius
errata-field-zones: Zones
errata-field-letter: Letter
errata-field-partner: Partner
errata-field-mission: Mission
errata-field-markers: Markers
errata-field-attacks: Attacks
errata-field-actions: Actions
errata-field-skills: Skills
errata-field-author: Author
errata-field-description: Description
