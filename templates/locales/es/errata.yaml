errata-title: "Novedades de {pack}"
errata-versions: "De la versión {old} a la {new}."
errata-same-version: "Las cartas han cambiado, pero las dos versiones llevan el número {version}. Sube la versión en pack.yaml."
errata-replaces: Cartas publicadas a las que sustituye
errata-published: Publicada
errata-none: Nada ha cambiado para los jugadores.
errata-entry: "{label}: {value}"
errata-added: Se añade
errata-removed: Se retira
errata-was: Antes
errata-now: Ahora
errata-nothing: (nada)
errata-affects: También afecta a
errata-other-languages: También han cambiado textos en
errata-examples: Ejemplos de reglas que han cambiado
errata-picture: La ilustración ha cambiado.
errata-as-printed: Tal como se imprime
errata-as-played: Tal como se juega
errata-field-name: Nombre
errata-field-number: Número
errata-field-health: Heridas
errata-field-switches: Cambios
errata-field-cost: Coste
errata-field-dice: Dados
errata-field-range: Alcance
errata-field-type: Tipo
errata-field-when: Cuándo se juega
errata-field-effect: Efecto
errata-field-character: Personaje
errata-field-characters: Personajes
errata-field-copies: Copias
errata-field-flavor: Texto de ambientación
errata-field-colour: Color
errata-field-terrain: Terreno
errata-field-board: Tablero
errata-field-blocked: Casillas Bloqueadas
errata-field-faces: Caras
errata-field-radius: Radio
errata-field-zones: Zonas
errata-field-letter: Letra
errata-field-partner: Compañero
errata-field-mission: Misión
errata-field-markers: Marcadores
errata-field-attacks: Ataques
errata-field-actions: Acciones
errata-field-skills: Habilidades Automáticas
errata-field-author: Autoría
errata-field-description: Descripción
