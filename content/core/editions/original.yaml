extends: core/revised
name: {en: Original rules, es: Reglas originales, fr: Règles d’origine}
frag-tactic: at-once
switches: all-at-once
