# The first time in each activation this character spends movement points, it takes 1 damage.
# Healing it removes Bleeding instead of damage.
# Not exact: points that are spent as a price, and not on a step, do no harm, and a character
# with no damage can't be healed, so it goes on bleeding.
name: Bleeding
accept: {unused-state: The examples hand it out.}
red:
  triggers:
    - when: my-movement
      once-per: activation
      do:
        - damage: {who: self}
    - when: my-healing-incoming
      do:
        - prevent: {}
        - clear: {who: self, state: bleeding}
