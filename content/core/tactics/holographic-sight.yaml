name: {en: Holographic Sight, es: Mira Holográfica, fr: Holographic Sight}
number: "028"
character: lunah
when: before-my-action
do:
  - modify: {attribute: max-range, by: 2, until: action-ends}
