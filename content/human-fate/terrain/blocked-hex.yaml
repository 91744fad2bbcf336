name: {en: Blocked Hex, es: Casilla Bloqueada, fr: Case bloquée}
blocked: true
