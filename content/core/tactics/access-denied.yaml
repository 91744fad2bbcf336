name: {en: Access Denied, es: Acceso Denegado, fr: Access Denied}
number: "045"
character: hexx3r
when: my-activation-starts
played-by: hexx3r
do:
  - impose: {state: minus-2-speed, who: {all: enemies, range: 1-3, needs-sight: false}}
