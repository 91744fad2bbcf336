name: R@gd0ll
number: "046"
character: hexx3r
when: my-activation-starts
played-by: hexx3r
do:
  - extend:
      action: vade-retro
      until: round-ends
      on-success:
        - impose: {state: dazzled, who: target}
