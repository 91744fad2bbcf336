name: Asteroid Belt
number: "075"
character: kozmo
when: ally-defense-declared
of: {other: true}
played-by: kozmo
do:
  - swap: {who: self, with: that}
  - place: {who: that, to: {next-to: self}}
  - redirect: {to: self}
