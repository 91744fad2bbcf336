name: Team Upgrade
number: "064"
character: laxmee
when: my-activation
played-by: laxmee
do:
  - impose: {state: focused, who: {all: allies}}
