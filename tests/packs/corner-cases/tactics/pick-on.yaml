name: Pick On
when: my-activation
do:
  - grant:
      until: round-ends
      switch:
        spend: [special]
        do:
          - choose: {who: {one: enemies, range: 1}}
          - impose: {state: dazzled, who: chosen, if: {chosen: {damaged: false}}}
