name: Tar
occupant:
  passive:
    - forbid: {to: be-moved}
    - forbid: {to: spend-movement}
