name: {en: Field Analysis, es: Análisis de Campo, fr: Field Analysis}
number: "038"
character: parvati
when: my-initiative-revealed
do:
  - modify: {attribute: initiative, by: 3, until: comparison-ends}
