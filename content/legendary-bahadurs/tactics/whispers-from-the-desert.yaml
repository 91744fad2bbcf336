name: Whispers from the Desert
number: "119"
character: koorie
when: my-actions-start
played-by: koorie
do:
  - grant:
      until: round-ends
      trigger:
        when: after-enemy-attack
        of: {range: 1-3, needs-sight: false}
        against: {one: allies}
        may:
          - perform: {who: self, action: bounce, at: that, needs-sight: false}
