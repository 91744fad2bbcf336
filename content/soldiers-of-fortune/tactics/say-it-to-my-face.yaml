name: Say It to My Face!
number: "058"
character: massacre
when: my-activation
played-by: massacre
do:
  - place: {who: {one: characters, range: 1-5, with-state: taunted}, to: {next-to: self}}
