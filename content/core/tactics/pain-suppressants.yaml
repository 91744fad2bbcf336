name: Pain Suppressants
number: "034"
character: gata
when: my-activation
played-by: gata
do:
  - grant:
      until: round-ends
      trigger:
        when: my-damage-incoming
        if: {not: {caused-by: poisoned}}
        do:
          - prevent: {amount: all}
          - impose: {state: poisoned, who: self, amount: that-much}
