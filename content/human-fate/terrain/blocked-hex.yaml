name: {en: Blocked Hex, es: Casilla Bloqueada, fr: Case bloquée}
icon: blocked
blocked: true
